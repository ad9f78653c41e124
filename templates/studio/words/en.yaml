# The studio's words. `one|several` is chosen by {n}. A file here and one in ../messages add a language.

# Around every screen
screens: Screens
skip: Skip to the content
all-decks: All decks
tab-cards: Cards
tab-settings: Settings
tab-print: Print
undo: Undo
redo: Redo
did-undo: 'Undone: {step}'
did-redo: 'Done again: {step}'
n-cards: '{n} card|{n} cards'
n-errors: '{n} error|{n} errors'
n-warnings: '{n} warning|{n} warnings'
n-more: … and {n} more
no-problems: No problems
problems: Problems
deck-problems: '{n} message about the whole deck|{n} messages about the whole deck'
status-saved: Saved
status-busy: Saving…
status-draft: Draft kept
status-conflict: Please choose
status-waiting: Kept in this browser
status-failed: Not saved
studio-stopped: The studio has stopped. What you type is kept in this browser. Start `foxprint studio` again, and this page goes on.
preview-stopped: The preview has stopped. Run `foxprint preview` again, and this page goes on.
no-secret: Open the studio at the whole address that `foxprint studio` shows. It has a new one at each start.
offline-short: The studio has stopped. Start it again.
failed: That didn’t work
too-large: '`{name}` is larger than {n} MB. Save it smaller.'
close: Close
cancel: Cancel

# Start
welcome: From a list of phrases to a game on the table
welcome-note: Paste your phrases, or drop a spreadsheet. You see the cards at once, and get a PDF to cut out.
your-decks: Your decks
start-new: Or start card by card
bundled-decks: Ready to play
bundled-note: These came with foxprint. Browse them, print them, or add cards of your own.
kind-phrases: Phrase deck
kind-phrases-note: A guessing game with your own idioms, card by card.
kind-phrases-example: Class 7b’s idioms
kind-expansion: Expansion
kind-expansion-note: More cards to shuffle into a game that you have.
kind-expansion-example: Grandma’s sayings
kind-variant: Forest variant
kind-variant-note: The Fox in the Forest with your suits, texts and scoring.
kind-variant-example: Autumn forest
kind-custom: Game of your own
kind-custom-note: Any cards, with a name, a picture and a text.
kind-custom-example: Harbour traders
base-deck: It adds to
create: Create
extend: Add your own cards
make-variant: Make a variant
extend-deck: Build on {title}

# A list
add-list: Add a list
list-title: Cards from a list
list-label: Your list
list-hint: One phrase on each line. Its meaning may follow after a dash.
list-hint-table: Paste a table whose first row names the fields, or choose a spreadsheet.
list-example: "Spill the beans – to tell a secret\nA piece of cake\nWhen pigs fly\n…"
list-show: Show the cards
choose-sheet: Choose a spreadsheet
list-drop-file: Put this file away
list-any-language: As the list looks
list-kinds: Kinds of card to make
list-usual-title: My phrases
list-waits: The cards show here as you type.
list-reading: Making the cards…
list-faulty: Mend the list first
list-nothing-new: Nothing new
list-line: Go to line {n}
list-row: Row {n}
list-changes: changes {card}
list-own-game: Each row is a card of my own game
n-new-cards: '{n} new card|{n} new cards'
n-changed-cards: '{n} changed card|{n} changed cards'
list-make: Make the deck
list-add: Take these cards
list-taken: The card is in the deck.|{n} cards are in the deck.
print-now: Print them

# The grid
loading: Loading the cards…
search: Search
all-categories: All categories
no-category: No category
view: View
view-fronts: Fronts
view-backs: Backs
view-both: Both
view-quiz: Quiz
lines: Cut lines
trim-key: where it is cut
safe-key: keep text inside
zoom: Card size
only-troubled: To mend
no-match: No card matches.
show-all: Show all cards
no-cards: This deck has no cards.
no-cards-yet: No cards yet. The fox is waiting for your first one.
new-card: New card
new-card-keys: Another card of this category (Ctrl+Enter)
change-cards: Change the cards
examples: '{n} card is an example. Change it, or remove it.|{n} cards are examples. Change them, or remove them.'
remove-examples: Remove the example|Remove the examples
no-id: no id
last-good: last good
unfinished: unfinished
back-of: Back of {card}
side-waits: Shows once its errors are mended.
side-failed: This side can’t be drawn.
choose-card: Select {card}
chosen-cards: Selected cards
n-chosen: '{n} selected'
choose-all: Select all
choose-none: Select none
duplicate: Duplicate
duplicated: Made {n} copies.
delete: Delete
removed: Deleted the card.|Deleted {n} cards.
delete-unfinished: One card is unfinished. Undo can’t bring back what you typed on it.|{n} cards are unfinished. Undo can’t bring back what you typed on them.
move: Move
move-cards: Move the card|Move {n} cards
moved: Moved the card.|Moved {n} cards.
moved-unfinished: One card needs more for `{category}`. It moves once you finish it.|{n} cards need more for `{category}`. They move once you finish them.
place: Place
at-the-end: At the end
before-card: Before {card}
which-category: What kind of card?
about-stolen-word: A fox takes one word’s place, and the others guess that word.
about-two-words: Two underlined words are the only clue to the phrase.
about-other-words: Three phrases share a theme. The theme and one word are the clue.
about-language-school: The phrase is read out in Mr. Foxy’s comic English.
about-painting: The phrase is drawn, without a word.
about-tongue-twister: The phrase is said with an open mouth and squeezed cheeks.
about-fields: 'A text may have **bold**, *italic* and _underlined_ words. Drop a picture anywhere on this page.'

# A card
all-cards: All cards
previous: Previous card
next: Next card
front: Front
back: Back
card-gone: This card is gone
card-gone-help: It was deleted, or its id was changed.
change-in-settings: Change it in the settings
group-phrase: Phrase {title}
group-more: More
field-text: Phrase
field-fox: With the fox
example-fox: Filled in once a word is underlined
field-english: Mr. Foxy says
field-meaning: Meaning
example-meaning: Optional, for the glossary
field-theme: Theme
example-theme: What the three phrases share
field-count: Copies
field-id: Id
field-category: Category
field-ignore: Checks that this card is excused from
underline: Words to underline
underline-these: Click the word to underline.|Click the {n} words to underline.
underline-more: Click one more.
completions: From the phrasebook
taken: 'Taken: it is on {card}'
suggest: Suggest
suggestions: Well-known phrases that this deck lacks
suggest-about: About a word, like cat
none-found: Nothing found.
swap: Swap
swap-with: Swap it with
swapped: Swapped with {card}.
remedy-use: Use
remedy-remove: Remove
remedy-ignore: It’s fine on this card
conflict: This was also changed elsewhere. Which should stay?
keep-mine: Keep mine
take-theirs: Take the other
nothing: (nothing)
n-missing: One field is still empty.|{n} fields are still empty.
kept-new: This card is kept as a draft. It joins the deck once it is complete.
kept-changes: Your changes are kept as a draft. Until they are sound, the last good version prints.
discard: Discard the changes
discard-help: The last good version comes back, and your draft is lost.
choose-picture: Choose a picture
drop-on-card: Drop the picture on the card that it is for.
drop-picture: Drop a picture here
no-json: This is not valid JSON, so it is not saved.
other: Another…
other-value: 'Another: {label}'

# Settings
effects: What the settings give
group-deck: The deck
group-phrases: The phrases
group-play: The game
group-suit: Suit {title}
group-new-suit: One more suit
group-rank: Rank {title}
group-new-rank: 'One more rank: {title}'
field-title: Title
field-language: Language of the instructions
field-phrase_language: Language of the phrases
example-phrase_language: A code, like fr
field-fox_words: The words for fox
example-fox_words: renard, renards
field-short_name: Short name on the cards
field-cards_per_category: Cards in each category
field-size: Card size
example-size: In mm, like 63x88
size-poker: Poker
size-bridge: Bridge
size-skat: Skat
size-tarot: Tarot
size-mini: Mini
field-cover: Cover photo
hint-cover: For the box and the head of the rules.
cover-shown: The rules’ first page with this cover
field-meanings: Print the meanings on the cards
field-spaces: Spaces on the track
field-players: Players
field-figures: Figures
field-chips: The chips’ values
field-track: Track
hint-track: Click a space to change its category.
space: 'Space {n}: {category}'
spaces: spaces
usual-track: Back to the usual track
field-hand: Cards in a hand
field-target: Points that end the game
field-scoring: Scoring
field-tokens: Score tokens
column-tricks: Tricks
column-points: Points
column-name: Name
column-value: Value
column-count: How many
in-row: '{column}, row {n}'
add-row: Add a row
remove-row: Remove row {n}
field-name: Name
field-color: Colour
own-color: Another colour
color-ochre: Ochre
color-berry: Berry
color-night: Night blue
color-green: Green
color-rust: Rust
color-plum: Plum
field-emblem: Emblem
emblem-bell: Bell
emblem-key: Key
emblem-moon: Moon
emblem-leaf: Leaf
emblem-acorn: Acorn
emblem-star: Star
field-omit: Leave it out
field-ability: Ability
field-ability-text: Text
field-picture: Picture
ability-none: None
ability-swan: 'Swan: leads after losing'
ability-fox: 'Fox: swaps the decree'
ability-woodcutter: 'Woodcutter: draws a card'
ability-treasure: 'Treasure: gives a point'
ability-witch: 'Witch: counts as a trump'
ability-monarch: 'Monarch: forces the 1 or the highest'
referee: The referee
referee-waits: The referee waits until the deck can be read.
bots-play: Bots are playing your game…
bots-played: Measured in {n} games between bots.
points-hold: '{n} check holds|{n} checks hold'
point-check: Holds
point-skipped: Not checked

# Print
print-where: Where
at-home: At home
at-home-note: Sheets to cut out
at-shop: At a shop
at-shop-note: Files to upload
print-target: Shop
print-deckSize: Cards in the deck that you order
print-deckSize-note: 'This shop sells whole decks, such as of {sizes}. White cards fill one up, and more cards make several.'
print-which: Which cards
which-all: All cards
which-all-note: The whole deck
which-chosen: Selected cards
which-chosen-note: Tick them under Cards
which-changed: Changed since the last print
which-changed-note: Nothing printed yet
which-proof: One trial sheet
which-proof-note: To try the printer
print-withBase: With the base game’s cards
print-parts: What
part-cards: Cards
part-rules: Rules
part-components: Box, board and pieces
part-glossary: Glossary
part-worksheets: Worksheets
print-how: How
print-paper: Paper
paper-a3: A3
paper-a4: A4
paper-a5: A5
paper-letter: Letter
paper-a6: A6
paper-legal: Legal
paper-tabloid: Tabloid
print-sets: Sets of cards
print-fine: Fine-tuning
print-gap: Gap between cards (mm)
print-bleed: Bleed (mm)
print-right: Move the backs right (mm)
print-down: Move the backs down (mm)
print-backs: Backs
backs-long-edge: Two-sided, flipped on the long edge
backs-short-edge: Two-sided, flipped on the short edge
backs-separate: I turn the sheets over myself
backs-fold: Fold and glue
backs-none: No backs
print-marks: Cut marks
marks-outside: In the margin
marks-corners: At each corner
marks-lines: Whole lines
marks-none: None
print-inkSaver: Save ink
export: Export
export-workbook: Download as a workbook
on-n-sheets: on {n} sheet|on {n} sheets
nothing-to-print: No card to print
no-cards-chosen: Without the cards
first-sheet: The first sheet
errors-first: Mend this error first.|Mend these {n} errors first.
open-card: Open {card}
drafts-left-out: One card is unfinished. Its draft won’t print.|{n} cards are unfinished. Their drafts won’t print.
settings-left-out: A change to the settings is unfinished, and won’t print.
finish: Finish it
examples-print: One example card prints too.|{n} example cards print too.
make-draft: Print a draft as it is
how-to-order: How to order
make-files: Make the files
printing: Making the files…
files-ready: Ready to print
open: Open
download: Download
download-all: Download the {n} files
files-lie: The files also lie in {folder}
file-cards: Cards
file-fronts: Fronts
file-backs: Backs
file-rules: Rules
file-components: Box, board and pieces
file-glossary: Glossary
file-worksheets: Worksheets
