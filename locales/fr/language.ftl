### French, and its glossary. Every file uses these words, and no others, for these things.
###
### skittle          quille. To knock down is renverser, and to take is prendre
### place            place
### gap              intervalle; mostly just “entre deux quilles”
### row              rangée
### ring             anneau. The circle that it stands on is cercle
### board            plateau
### move             coup
### deal             tirage
### Grundy value     valeur de Grundy. A board “vaut” its value
### mex              mex
### piece, twin      morceau, jumeau. To break up a value is décomposer; a row’s split is découpage
### nim-sum          somme de Nim
### P-position       position P. Taught as “Perdante”, for the player to move
### N-position       position N. Taught as “Non perdante”, for the player to move
### misère           version misère. Its lesson is “Qui perd gagne”
### strip            bande
### question         question
### set              série. Its seed is graine
### task             devoir
### puzzle           défi
### hand-in code     code de remise
### computer         ordinateur; ordi where space is tight
### copycat          le miroir, which gives the child no gender
### box              boîte for the mex; case in a chart
### Dawson’s Kayles  Kayles de Dawson
### Dawson’s Chess   Échecs de Dawson
### other games      Kayles, Treblecross, Officers and Guiles keep their names
### the tabs         Jouer, Défis, Leçons, Exercices, Explorer, Profs
###
### The child is “tu”. What speaks to an adult uses infinitives and impersonal wording, with no “tu” or “vous”.
### A no-break space (U+00A0) goes before : ; ? ! and inside « ». The plural category “one” holds 0 as well as 1.
###
### Sources, of which the opening passages were read:
### “Théorème de Sprague-Grundy”, Wikipédia (coup, position),
###   https://fr.wikipedia.org/wiki/Théorème_de_Sprague-Grundy
### “Stratégies magiques au pays de Nim”, Interstices (version misère, version normale),
###   https://interstices.info/strategies-magiques-au-pays-de-nim/
### “Jeu octal”, a copy of the Wikipédia article (jeu octal, version misère),
###   https://fr-academic.com/dic.nsf/frwiki/1985107
### “Calcul des valeurs de Grundy pour des jeux octaux”, Wiki du LAMA (valeur de Grundy, position perdante).
### No French source was found for the names of Dawson’s games, or for position P and position N.
### Those and the other terms are the model’s.
###
### Model-translated, and not checked by a native speaker.

language_name = Français
language_direction = ltr
language_note = Cette traduction a été faite par un modèle d’IA et n’a pas été vérifiée par des personnes de langue maternelle française.

verbatim = { $text }
sentence_separator = { " " }
list_separator = { ", " }
list_ending = { $most } et { $last }
list_either = { $most } ou { $last }
list_either_phrases = { $most }, ou bien { $last }
list_span = { $first } à { $last }
