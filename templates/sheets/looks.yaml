# The lines and the lettering on a sheet, of cards or of components. Widths and sizes are in points.
# A pen's grey is its `shade` on a screen, from 0 for black to 1, and its per cent of `black` ink in print.
pens:
  mark: {width: 0.3, shade: 0, black: 100}
  halo: {width: 1, shade: 1, black: 0} # under a mark that crosses art
  on_cards: {width: 0.3, shade: 0.45, black: 65} # shows on light and on dark
  fold: {width: 0.5, shade: 0.45, black: 65, dash: [4, 3]}
  ruler: {width: 0.4, shade: 0, black: 100}
  cut: {width: 0.6, shade: 0, black: 100, round: true} # around a box or a piece
  crease: {width: 0.45, shade: 0, black: 100, dash: [3, 2.5]}
  calibration_line: {width: 1, shade: 0, black: 100}
  calibration_rung: {width: 0.7, shade: 0, black: 100}
  calibration_cross: {width: 0.5, shade: 0, black: 100}
  calibration_grid: {width: 0.2, shade: 0, black: 100}
note: {size: 7, separator: ·}
