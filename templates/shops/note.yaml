# Every word of the README.txt in a shop's folder. {name} is a gap for a value.
heading: "{title} for {shop}"
order: Order {number} of {of}
product: "Product: {name}"
size: "Size:    {size}"
with_bleed: "{size}, plus {bleed} mm of bleed on each side"
cards: "Cards:   {count}"
designs: "{count} ({designs} different ones)"
one_design: "{count} (all alike)"
filled_up: "{total}: your {count}, and {blanks} left white"

two-files:
  - Upload {fronts} as the fronts and {backs} as the backs.
  - Each page of {backs} is the back of the same page of {fronts}.
back-first:
  - Upload {cards}. Its pages go back 1, front 1, back 2, front 2, and so on.
front-first:
  - Upload {cards}. Its pages go front 1, back 1, front 2, back 2, and so on.
repeated_pages: A card with several copies is in there that many times.

fronts: "{folder}/ holds {fronts}, numbered in the deck's order."
shared_back: "{file} is the back of all cards."
own_backs: "{folder}/ holds each card's back under the same number: sorted by name, the two folders match."
repeated_images: Each design is there once. Where a name has .x{most} in it, use it {most} times, and so on.

hosted: Upload the pictures in sheets/ to {url}, keeping their names.
local: >-
  Leave sheets/ where it is. Only this computer can see it: to play with others, build again with --sheets-url and the
  address where you will host the pictures.
install: Copy {file} into the folder "Saved Objects", inside the game's folder "Saves".
spawn: In a game, choose Objects, then Saved Objects. You get {piles}, face down.
join: Drop one on another to join them.

partial: These are only the chosen cards, not the whole deck.
other_size: >-
  The deck is {own}, but foxprint's preset has no such size for {shop}, so these are laid out for {size}.
choose_size: "Choose another with --size: {sizes}."
size_on_request: These are laid out for {size}, the usual size at {shop}. To keep the deck's {own}, add --size {name}.
left_out: >-
  Left out: {cards} of {size} from {files}, since foxprint's preset has no such size for {shop}. Print them at home.
whole_decks: >-
  {shop} takes only files with the card count of a deck that it sells, such as {known}, and would refuse {count}.
  Build again with --deck-size {best}, or with the count of the deck that you order: it fills up with white cards, and
  splits a larger deck.
unknown_deck: Make sure that {shop} sells a deck of {count} cards. foxprint's preset knows only of {known}.

source: "Source of the figures: {source}"
second_hand: These figures are second-hand, not the shop's own.
second_hand_size: The size of {size} is second-hand, not from the shop itself.
checked: The files are structurally checked for {standard}, not certified.
preview: Look at every card in the shop's own preview before you order.
