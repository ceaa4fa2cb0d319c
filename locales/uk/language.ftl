### Ukrainian, and its glossary. Every file uses these words, and no others, for these things.
###
### skittle       кегля (5 кеглів). To knock down is збити
### place         місце
### gap           проміжок
### row           ряд. “A row of 5” is ряд із 5; a line of a table is рядок. Equal rows are однакові, since рівні also means straight
### ring          кільце. The circle that any board is drawn on is коло
### board         поле
### move          хід. “The player to move” is той, чий хід
### deal          випадкове поле, or just поле
### Grundy value  значення Ґранді. “Is worth 2” is має значення 2
### mex           mex
### piece, twin   доданок, близнюк. To cancel is гасити
### nim-sum       нім-сума
### P-position    P-позиція, with a Latin P. The lesson ties it to П, for попередній (previous)
### N-position    N-позиція, with a Latin N. The lesson ties it to Н, for наступний (next)
### misère        мізер
### strip         стрічка
### question      запитання
### set           набір. Its seed is зерно; a set of numbers is множина
### task          робота. Not завдання, which a child would take for задача in the tabs
### puzzle        задача
### hand-in code  код роботи
### winning move  виграшний хід
### box (of mex)  скринька
### opponent      суперник; бот only in the narrow menu of opponents
###
### Games         Кеглі Доусона, Кеглі (Kayles), Шахи Доусона, Три хрестики (Treblecross), Офіцери, Ґайлз (Guiles)
### Tabs          Гра, Задачі, Уроки, Вправи, Досліди (Explore), Учитель
###
### The child is ти, in present, future or impersonal forms, which have no gender. So “I go first” is “Починаю я”.
### Text for an adult uses infinitives and impersonal forms, which need no choice between ти and ви.
###
### Source, of which only excerpts were read:
### Олександр Рудик, «Функціонал Шпраґе — Ґранді», for the spelling Ґранді, позиція and хід:
###   http://www.kievoi.ippo.kubg.edu.ua/kievoi/lectures/spragrun.html
### The other terms are the model’s.
###
### Model-translated, and not checked by a native speaker.

language_name = Українська
language_direction = ltr
language_note = Цей переклад зробила модель штучного інтелекту. Носії мови його не перевіряли.

verbatim = { $text }
sentence_separator = { " " }
list_separator = { ", " }
list_ending = { $most } і { $last }
list_either = { $most } або { $last }
list_either_phrases = { $most } або ж { $last }
list_span = { $first }–{ $last }
