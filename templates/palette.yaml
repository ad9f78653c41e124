# Every colour that the bundled layouts and art use, by name. `cmyk` is what a print shop gets:
# chosen per colour and at most 240 % ink, since a profile turns black into 318 %.
black: {rgb: "#000000", cmyk: [0, 0, 0, 100]}
white: {rgb: "#FFFFFF", cmyk: [0, 0, 0, 0]}
grey: {rgb: "#555555", cmyk: [0, 0, 0, 80]}
silver: {rgb: "#CFCFCF", cmyk: [0, 0, 0, 24]}

# The six categories, each with a pale tint.
green: {rgb: "#2B7A38", cmyk: [82, 25, 100, 14]}
orange: {rgb: "#F28C28", cmyk: [0, 54, 90, 0]}
red: {rgb: "#BE2630", cmyk: [14, 96, 80, 6]}
blue: {rgb: "#1F58A3", cmyk: [92, 65, 3, 0]}
turquoise: {rgb: "#45C1C0", cmyk: [65, 0, 30, 0]}
yellow: {rgb: "#FAD52E", cmyk: [2, 14, 88, 0]}
pale-green: {rgb: "#E3F0DE", cmyk: [13, 0, 16, 0]}
pale-orange: {rgb: "#FDEBD6", cmyk: [0, 9, 18, 0]}
pale-red: {rgb: "#FAE3E0", cmyk: [0, 14, 10, 0]}
pale-blue: {rgb: "#E0EAF7", cmyk: [13, 5, 0, 0]}
pale-turquoise: {rgb: "#DCF3F1", cmyk: [15, 0, 8, 0]}
pale-yellow: {rgb: "#FEF6CF", cmyk: [0, 2, 25, 0]}

# The art.
cream: {rgb: "#FBF3E2", cmyk: [1, 4, 14, 0]}
sand: {rgb: "#EAD7B0", cmyk: [8, 14, 36, 0]}
blush: {rgb: "#F3C29B", cmyk: [2, 29, 42, 0]}
gold: {rgb: "#E9B23C", cmyk: [7, 32, 85, 0]}
ochre: {rgb: "#96600A", cmyk: [25, 58, 100, 26]}
fox: {rgb: "#DD6A20", cmyk: [6, 68, 95, 0]}
rust: {rgb: "#A8431A", cmyk: [20, 80, 100, 16]}
brown: {rgb: "#8A5A33", cmyk: [30, 58, 80, 30]}
bark: {rgb: "#3B2416", cmyk: [35, 58, 65, 75]}
moss: {rgb: "#7BA04F", cmyk: [57, 18, 82, 3]}
fern: {rgb: "#35684C", cmyk: [78, 34, 72, 28]}
pine: {rgb: "#1C4636", cmyk: [80, 35, 65, 55]}
sky: {rgb: "#C3DFEC", cmyk: [27, 3, 6, 0]}
lake: {rgb: "#4C86B5", cmyk: [72, 38, 12, 0]}
night: {rgb: "#22305A", cmyk: [95, 78, 22, 35]}
plum: {rgb: "#6B3A78", cmyk: [68, 88, 18, 6]}
lilac: {rgb: "#C9B3DA", cmyk: [24, 33, 0, 0]}
berry: {rgb: "#A8243C", cmyk: [20, 96, 64, 15]}
stone: {rgb: "#8D939B", cmyk: [46, 34, 28, 8]}
