### This language, and its glossary. Every file uses these words, and no others, for these things.
###
### skittle       what is knocked down
### place         a numbered spot on the board. It is empty when it has no skittle
### gap           the spot between two standing neighbours
### row           skittles side by side, with no empty place between them
### ring          a circle with no empty place
### board         all the places, with their skittles
### move          one turn’s knocking down
### deal          a board drawn at random, which the starter can win
### Grundy value  a board’s number. A board “is worth” its value
### mex           the smallest number that is missing
### piece, twin   1, 2, 4 or 8 as a part of a value; an equal piece, which cancels it
### nim-sum       values added so that twins cancel, written ⊕
### P-position    the player to move loses
### N-position    the player to move can win
### misère        the last move loses
### strip         a pupil’s own table of the values of rows
### question      a board, and one thing asked about it
### set           questions drawn from a seed
### task          questions chosen by a teacher
### puzzle        a board to be won against the perfect computer
### hand-in code  what a pupil sends the teacher

# As the menu lists it.
language_name = English
# ltr for left to right, or rtl for right to left.
language_direction = ltr
# Under the menu of languages.
language_note = Other languages are model-translated, and not checked by native speakers.

# A number, notation, or what a person typed.
verbatim = { $text }
sentence_separator = { " " }
# Lists: “3, 4 and 5”. $most is all but the last, with list_separator between them.
list_separator = { ", " }
list_ending = { $most } and { $last }
list_either = { $most } or { $last }
# The same, where the items are long and may hold an “or” of their own.
list_either_phrases = { $most }, or { $last }
# The places of a long move.
list_span = { $first } to { $last }
