### German, and its glossary. Every file uses these words, and no others, for these things.
###
### skittle       Kegel. To knock down is umwerfen, to take is nehmen
### place         Platz
### gap           Zwischenraum. Not Lücke, which suggests an empty place
### row           Reihe. A row of 5 is eine 5er-Reihe, and several are Reihen der Länge 2 und 5
### ring          Ring. A ring of 6 is ein 6er-Ring
### board         Brett
### move          Zug. A winning move is ein Gewinnzug. To leave is hinterlassen, or es bleibt
### deal          Zufallsbrett
### Grundy value  Grundy-Wert. “Is worth 2” is hat den Wert 2
### mex           mex
### piece, twin   Baustein, Zwilling. To cancel is sich aufheben
### nim-sum       Nim-Summe
### P-position    P-Stellung. Elsewhere called Verluststellung. Remembered as “P wie Pech”
### N-position    N-Stellung. Elsewhere called Gewinnstellung. Remembered as “N wie Nächstes”
### misère        Misère
### strip         Streifen
### question      Frage
### set           Serie. Its seed is der Seed
### task          Aufgabe
### puzzle        Rätsel
### hand-in code  Abgabecode
### box           Fach in the mex pictures, and Kästchen to tick or fill in
### the games     Dawsons Kayles, Kayles, Dawsons Schach. Treblecross, Officers and Guiles keep their names
### the tabs      Spielen, Rätsel, Lernen, Üben, Forschen, Lehren
###
### The reader is “du”, teachers included, though their texts mostly avoid any address.
### The player to move is “wer am Zug ist”, and the other player is “der Gegner”.
###
### Sources, of which the opening sections were read:
### “Satz von Sprague-Grundy”, https://de.wikipedia.org/wiki/Satz_von_Sprague-Grundy (Grundy-Wert, Stellung, Reihe, Zug)
### “Nim-Spiel”, https://de.wikiup.org/wiki/Nimm (Misère, am Zug)
### The other terms, and the names of the games, are the model’s.
###
### Model-translated, and not checked by a native speaker.

language_name = Deutsch
language_direction = ltr
language_note = Diese Übersetzung stammt von einer KI und wurde nicht von Muttersprachlern geprüft.

verbatim = { $text }
sentence_separator = { " " }
list_separator = { ", " }
list_ending = { $most } und { $last }
list_either = { $most } oder { $last }
list_either_phrases = { $most } oder aber { $last }
list_span = { $first } bis { $last }
