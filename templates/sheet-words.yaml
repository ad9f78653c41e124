# The note at the edge of a sheet of cards. Other languages get the English one.
en:
  sheet: Sheet {number} of {of}
  back: back
  size: print at actual size (100 %)
  long-edge: two-sided, flip on the long edge
  short-edge: two-sided, flip on the short edge
  separate: one-sided; backs from their own file
  fold: one-sided; fold on the dashed line, glue, cut
  none: one-sided
de:
  sheet: Bogen {number} von {of}
  back: Rückseite
  size: in tatsächlicher Größe drucken (100 %)
  long-edge: beidseitig, an der langen Kante wenden
  short-edge: beidseitig, an der kurzen Kante wenden
  separate: einseitig; Rückseiten aus eigener Datei
  fold: einseitig; gestrichelt falten, kleben, schneiden
  none: einseitig
