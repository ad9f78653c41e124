# Every word on a sheet of cards, beside the cards. {name} is a gap for a value.
en:
  sheet: Sheet {number} of {of}
  back: back
  actual_size: print at actual size (100 %)
  ruler: "{length} mm"
  long-edge: two-sided, flip on the long edge
  short-edge: two-sided, flip on the short edge
  separate: one-sided; backs from their own file
  fold: one-sided; fold on the dashed line, glue, cut
  none: one-sided
  draft: DRAFT
  faulty: FAULTY CARD
de:
  sheet: Bogen {number} von {of}
  back: Rückseite
  actual_size: in tatsächlicher Größe drucken (100 %)
  long-edge: beidseitig, an der langen Kante wenden
  short-edge: beidseitig, an der kurzen Kante wenden
  separate: einseitig; Rückseiten aus eigener Datei
  fold: einseitig; gestrichelt falten, kleben, schneiden
  none: einseitig
  draft: ENTWURF
  faulty: FEHLERHAFTE KARTE
