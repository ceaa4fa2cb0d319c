question_right = ✓ Ja.
question_wrong = ✗ Nicht ganz.
question_unknown = ?
question_next = Weiter
question_back = Schritt zurück
question_another = Hier ist noch eins.
question_take_back = Zug zurücknehmen
question_put_back = Neu aufstellen
question_crib = Werte der Reihen
question_crib_entry = Eine { $length }er-Reihe hat den Wert { $value }
trying_invitation = Hier kannst du Züge für beide Seiten probieren.
trying_turn =
    { $player ->
       *[first] Zieh jetzt wieder für den ersten Spieler.
        [second] Zieh jetzt für den zweiten Spieler.
    }
trying_winner =
    { $player ->
       *[first] So gewinnt der erste Spieler.
        [second] So gewinnt der zweite Spieler.
    }

outcome_prompt = Ist das eine P-Stellung oder eine N-Stellung?
outcome_plain_prompt = Du bist dran. Gewinnst oder verlierst du?
outcome_key = { $outcome }-Stellung.
outcome_on_paper = P oder N? ______
outcome_choice =
    { $outcome ->
       *[P] P: Wer am Zug ist, verliert
        [N] N: Wer am Zug ist, gewinnt
    }
outcome_plain_choice =
    { $outcome ->
       *[P] Ich verliere
        [N] Ich gewinne
    }

value_prompt = Welchen Wert hat dieses Brett?
value_it_is = Der Wert ist { $value }.
value_key = Wert { $value }.
value_on_paper = Grundy-Wert? ______
value_pieces_left = Die Bausteine ohne Zwilling ergeben { $value }.
value_ordinary_adding = Das ist normales Addieren. Hier heben sich zwei gleiche Bausteine auf.
value_break_up = Zerlege die Werte.
value_broken_up = { $value } = { $pieces }.
value_cross_out = Streiche Zwillinge und addiere die übrigen Bausteine.
value_smaller_is_missing = Kein Zug führt zu einem Brett mit Wert { $given }, aber auch eine kleinere Zahl fehlt. Zähle ab 0.
value_is_an_option =
    { $form ->
        [nothing] Nimmst du { $places }, bleibt kein Zug: Wert { $given }.
        [row] Nimmst du { $places }, bleibt eine { $lengths }er-Reihe: Wert { $given }.
       *[rows] Nimmst du { $places }, bleiben Reihen der Länge { $lengths }: Wert { $given }.
    }
value_never_the_same = Ein Brett hat nie denselben Wert wie eines, zu dem ein Zug führt.

move_prompt = Finde einen Gewinnzug und spiele ihn.
move_on_paper = Streiche einen Gewinnzug durch.
move_key =
    { $count ->
        [1] Nur { $moves } gewinnt.
       *[other] Gewinnzüge: { $moves }.
    }

side_prompt = Fängst du an oder der Gegner? Wähle und beweise es mit einem Sieg.
side_for_a_class = Würdest du anfangen oder nicht?
side_on_paper = Anfangen oder nicht? ______
side_choice =
    { $side ->
       *[first] Ich fange an
        [second] Gegner fängt an
    }
side_go =
    { $side ->
       *[first] Fang selbst an.
        [second] Lass den Gegner anfangen.
    }
side_prove_it =
    { $side ->
       *[first] Du willst anfangen. Beweise deine Wahl mit einem Sieg.
        [second] Du lässt den Gegner anfangen. Beweise deine Wahl mit einem Sieg.
    }
side_key =
    { $side ->
       *[first] Anfangen.
        [second] Nicht anfangen.
    }

win_prompt = Schlag den perfekten Computer.
win_for_a_class = Wer anfängt, kann gewinnen. Zeig, wie.
win_on_paper = Du fängst an und kannst gewinnen. Streiche deinen ersten Zug durch.
win_thrown_away = Darauf hat der Computer einen Gewinnzug.
win_won = Du hast den perfekten Computer geschlagen.

count_prompt = Wie viele verschiedene Züge gibt es?
count_more = Es sind mehr, hier markiert. Denk daran: Platz { $last } liegt neben Platz 1.
count_fewer = Es sind weniger, hier markiert. Zwei Kegel mit einem leeren Platz dazwischen sind keine Nachbarn.
count_listed = Die Züge sind { $moves }.

explain_leaves =
    { $form ->
        [nothing] Nimmst du { $places }, bleibt dem Gegner kein Zug.
        [nothing-misere] Nimmst du { $places }, bleibt dem Gegner kein Zug, und damit gewinnt er.
        [row] Nimmst du { $places }, bleibt eine { $lengths }er-Reihe.
       *[rows] Nimmst du { $places }, bleiben Reihen der Länge { $lengths }.
        [row-trap] Nimmst du { $places }, bleibt eine { $lengths }er-Reihe. Dort verliert der Gegner, egal was er tut.
        [rows-trap] Nimmst du { $places }, bleiben Reihen der Länge { $lengths }. Dort verliert der Gegner, egal was er tut.
        [row-P] Nimmst du { $places }, bleibt eine { $lengths }er-Reihe, eine P-Stellung.
        [rows-P] Nimmst du { $places }, bleiben Reihen der Länge { $lengths }, eine P-Stellung.
        [row-N] Nimmst du { $places }, bleibt eine { $lengths }er-Reihe, eine N-Stellung.
        [rows-N] Nimmst du { $places }, bleiben Reihen der Länge { $lengths }, eine N-Stellung.
        [row-worth] Nimmst du { $places }, bleibt eine { $lengths }er-Reihe mit Wert { $sum }.
        [rows-worth] Nimmst du { $places }, bleiben Reihen der Länge { $lengths } mit Wert { $sum }.
    }
explain_winning_move =
    { $form ->
        [nothing] Ein Gewinnzug ist { $places }: Dem Gegner bleibt kein Zug.
        [row-trap] Ein Gewinnzug ist { $places }: Es bleibt eine { $lengths }er-Reihe. Dort verliert der Gegner, egal was er tut.
       *[rows-trap] Ein Gewinnzug ist { $places }: Es bleiben Reihen der Länge { $lengths }. Dort verliert der Gegner, egal was er tut.
        [row-P] Ein Gewinnzug ist { $places }: Es bleibt eine { $lengths }er-Reihe, eine P-Stellung.
        [rows-P] Ein Gewinnzug ist { $places }: Es bleiben Reihen der Länge { $lengths }, eine P-Stellung.
        [row-worth] Ein Gewinnzug ist { $places }: Es bleibt eine { $lengths }er-Reihe mit Wert { $sum }.
        [rows-worth] Ein Gewinnzug ist { $places }: Es bleiben Reihen der Länge { $lengths } mit Wert { $sum }.
    }
explain_every_move =
    { $form ->
        [nothing-misere] Nach jedem Zug kann der Gegner nicht mehr ziehen, und damit gewinnt er.
        [row-N] Nach jedem Zug bleibt eine { $lengths }er-Reihe, eine N-Stellung.
       *[rows-N] Nach jedem Zug bleiben Reihen der Länge { $lengths }, eine N-Stellung.
        [row-worth] Nach jedem Zug bleibt eine { $lengths }er-Reihe mit Wert { $sum }. Das ist nicht 0, also kann der Gegner gewinnen.
        [rows-worth] Nach jedem Zug bleiben Reihen der Länge { $lengths } mit Wert { $sum }. Das ist nicht 0, also kann der Gegner gewinnen.
    }
explain_worth_zero =
    { $form ->
        [row] Das ist eine { $lengths }er-Reihe mit Wert { $sum }.
       *[rows] Das sind Reihen der Länge { $lengths } mit Wert { $sum }.
    }
explain_worth_more =
    { $form ->
        [row] Das ist eine { $lengths }er-Reihe mit Wert { $sum }, also nicht 0.
       *[rows] Das sind Reihen der Länge { $lengths } mit Wert { $sum }, also nicht 0.
    }
explain_reply = Dann kann der Gegner mit { $places } gewinnen.
explain_some_reply = Dann kann der Gegner gewinnen.
explain_no_move = Es gibt keinen Zug.
explain_all_alike = Hier sind alle Züge gleichwertig.
explain_refuted = Nimmst du { $places }, gewinnt der Gegner mit { $reply }.
explain_others_alike = Bei den anderen Zügen ist es genauso.
explain_no_other = Einen anderen Zug gibt es nicht.
explain_every_move_loses = Nach jedem Zug kann der Gegner gewinnen. Hier ein Beispiel.
explain_so_the_mover =
    { $outcome ->
       *[P] Also verliert, wer am Zug ist.
        [N] Also gewinnt, wer am Zug ist.
    }
explain_so_it_is =
    { $outcome ->
       *[P] Also ist das eine P-Stellung.
        [N] Also ist das eine N-Stellung.
    }
