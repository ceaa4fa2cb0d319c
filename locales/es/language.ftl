### Spanish, and its glossary. Every file uses these words, and no others, for these things.
###
### skittle          bolo. To knock down or take is derribar, and a lone skittle is un bolo suelto
### place            casilla. A mex box is una caja
### gap              hueco
### row              fila
### ring             anillo
### board            tablero
### move             jugada
### deal             reparto
### Grundy value     valor de Grundy. A board “vale” its value
### mex              mex: el menor número que falta
### piece, twin      pieza, gemela. To cancel is anularse
### nim-sum          suma nim
### P-position       posición P. The lesson explains P as “pierde”
### N-position       posición N. The lesson explains N as “no pierde”
### misère           misère
### strip            tira
### question         pregunta
### set              serie. A subtraction set is un conjunto
### task             tarea
### puzzle           reto
### hand-in code     código de entrega
### computer         la máquina, since ordenador and computadora are each regional
### player to move   quien tiene el turno
### other player     rival
### go first, second empezar, no empezar; on buttons, yo primero, yo después. None gives the child a gender
### Dawson’s Kayles  Kayles de Dawson
### Dawson’s Chess   Ajedrez de Dawson. Kayles, Treblecross, Officers and Guiles keep their names
### the tabs         Jugar, Retos, Aprender, Practicar, Explorar, Enseñar
###
### The reader, child or teacher, is tú. Buttons are mostly infinitives. The Spanish is meant for both
### Spain and Latin America: no vosotros or vos, and the simple past for what has just happened.
###
### Sources, of which the opening part was read:
### “Nim (juego)”, https://es.wikipedia.org/wiki/Nim_(juego): misère, fila.
### “Teorema de Sprague-Grundy”, https://es.wikipedia.org/wiki/Teorema_de_Sprague-Grundy: valor Grundy, posición.
### “¡Empiezas tú!”, https://ermds221.es/2020/07/25/empiezas-tu/: jugada, rival.
### The other terms are the model’s.
###
### Model-translated, and not checked by a native speaker.

language_name = Español
language_direction = ltr
language_note = Esta traducción la hizo un modelo de IA y no la han revisado hablantes nativos.

verbatim = { $text }
sentence_separator = { " " }
list_separator = { ", " }
list_ending = { $most } y { $last }
list_either = { $most } o { $last }
list_either_phrases = { $most }, o bien { $last }
# A move’s places always follow a form of “derribar”, so that this fits.
list_span = del { $first } al { $last }
