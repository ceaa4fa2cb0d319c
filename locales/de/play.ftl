play_new_game = Neues Spiel
play_undo = Zurück
play_redo = Zug vor
play_restart = Neustart
play_computer_starts = Computer zuerst
play_size = Anzahl der Plätze
play_fewer = Weniger Plätze
play_more = Mehr Plätze
play_choose_board = Wähle ein Brett, dann geht’s los
play_send_move = Zug senden
play_same_board = Gleiches Brett
play_full_circle = Voller Kreis
play_fresh_deal = Zufallsbrett
play_deal_again = Neu mischen
play_analysis = Analyse
play_skittles =
    { $size ->
        [one] Kegel
       *[other] Kegel
    }
play_places =
    { $size ->
        [one] Platz
       *[other] Plätze
    }
play_moves = Zugliste
play_listed_move =
    { $player ->
       *[you] Du: { $notation }
        [computer] Computer: { $notation }
        [first] Spieler 1: { $notation }
        [second] Spieler 2: { $notation }
    }
rings_caption = Wer anfängt, kann jeden dieser Ringe gewinnen.
rings_name = Gewonnene Ringe: { $won }. Jetzt dran: der { $size }er-Ring.

set_up = Brett aufbauen
set_up_headline = Aufbau
set_up_how = Klicke oder tippe auf einen Platz, um den Kegel zu setzen oder zu entfernen. Oder gib ein Brett wie rows-6-4-9 ein.
set_up_notation = Brett
set_up_done = Ab hier spielen

hint_title = Tipp
hint_hopeless = Jetzt gewinnt kein Zug.
hint_ring = Du kannst gewinnen. Ein Ring ist rundum gleich, also fang irgendwo an.
hint_ring_how_many = Du kannst gewinnen. Wo du im Ring anfängst, ist egal, aber nicht, wie viele du umwirfst.
hint_row = Du kannst mit einem Zug in der leuchtenden Reihe gewinnen.
hint_can_win = Du kannst gewinnen.
hint_clear = Kannst du diese Reihe mit einem Zug erledigen?
hint_aim =
    { $reason ->
        [nothing] Lass dem Gegner keinen Zug übrig.
        [copy] Hinterlasse gleiche Reihen zum Nachmachen.
        [two-moves] Hinterlasse eine Reihe, die immer zwei Züge dauert.
        [idle] Hinterlasse eine lange Reihe, in der jeder Zug eine Antwort hat.
        [one-each] Hinterlasse zwei Reihen, die je einen Zug dauern.
        [cancel] Hinterlasse zwei Reihen, die sich aufheben.
       *[several] Hinterlasse drei oder mehr Reihen, die sich aufheben.
    }
hint_move = Wirf { $places } um.
hint_sum = Die Nim-Summe ist { $sum }.
hint_numbers = Zahlen

idea_group =
    { $reason ->
        [copy] Die { $letter }-Reihen sind gleich: Einen Zug in der einen kann man in der anderen nachmachen.
        [two-moves] Reihe { $letter } dauert immer zwei Züge, für jeden einen.
        [idle] Auf jeden Zug in Reihe { $letter } gibt es dort eine Antwort.
        [one-each] Die { $letter }-Reihen dauern je einen Zug.
        [cancel] Die { $letter }-Reihen heben sich auf wie gleiche Reihen.
       *[several] Die { $letter }-Reihen heben sich alle zusammen auf.
    }
idea_many = Auf jeden Zug gibt es eine Antwort in einer Reihe mit demselben Buchstaben.
idea_spoilt =
    { $form ->
        [copy] Die { $letter }-Reihen waren vor seinem Zug gleich, also kannst du ihn nachmachen.
        [row] Du kannst im Rest von Reihe { $letter } auf seinen Zug antworten.
       *[rows] Die { $letter }-Reihen hoben sich vor seinem Zug auf. Das kannst du wieder erreichen.
    }

why_title = Warum?
why_no_way = Er hat auf jeden deiner Züge eine Antwort.
why_missed = Er hat einen Fehler gemacht. Jetzt kannst du gewinnen!
why_was_stuck = Du hast ihm keinen guten Zug gelassen und kannst noch gewinnen.
why_found_p = Er fand einen Zug, der dir eine P-Stellung hinterlässt.
why_missed_p = Sein Fehler: Er hätte dir eine P-Stellung hinterlassen können. Jetzt kannst du gewinnen.
why_was_left_p = Du hast ihm eine P-Stellung hinterlassen: Jeder Zug verliert. Spielst du gut, verliert der Computer.
why_moves_alike = Im geschlossenen Ring sind alle Züge gleichwertig.
why_places_alike = Im geschlossenen Ring sind alle Plätze gleichwertig.
why_rows_were_worth =
    { $count ->
        [1] Die Reihe hatte den Wert { $values }.
       *[other] Die Reihen hatten die Werte { $values }.
    }
why_sum_was = Die { $count } Reihen hatten die Nim-Summe { $sum }.
why_in_row =
    { $form ->
        [nothing] Er nahm die ganze { $length }er-Reihe, also ist die Nim-Summe { $sum }.
        [row] Er kürzte die { $length }er-Reihe auf { $lengths }, mit Wert { $values }. Also ist die Nim-Summe { $sum }.
       *[rows] Er zerlegte die { $length }er-Reihe in { $lengths }, mit den Werten { $values }. Also ist die Nim-Summe { $sum }.
    }
why_in_ring =
    { $form ->
        [nothing] Er nahm den ganzen Ring, also ist die Nim-Summe { $sum }.
       *[row] Er hinterließ eine { $lengths }er-Reihe mit Wert { $values }, also ist die Nim-Summe { $sum }.
    }
why_mistake = Das war ein Fehler: Er hätte 0 hinterlassen können. Jetzt kannst du gewinnen.
why_lost = Spielst du gut, verliert der Computer: Kein Zug führte zu 0.
why_hardest = Er wählte einen, bei dem dein Sieg am schwersten zu finden ist.

result_title = Ergebnis
result_beat =
    { $opponent ->
       *[perfect] Du hast einen Computer besiegt, der nie patzt.
        [medium] Du hast den mittleren Gegner besiegt.
        [easy] Du hast den leichten Gegner besiegt.
    }
result_next_ring = Jetzt der { $size }er-Ring
result_retry = Nochmal ab dem Fehler
result_swap_friends = Seitenwechsel: gleiches Brett
result_swap_to_computer = Wechsel: Computer fängt an
result_swap_to_you = Wechsel: Du fängst an
result_puzzles = Zu den Rätseln
result_chapter = Rätsel: { $title }
result_lesson = Lektion: { $title }
result_harder =
    { $opponent ->
       *[perfect] Stärkerer Gegner: perfekt
        [medium] Stärkerer Gegner: mittel
    }
result_easier =
    { $opponent ->
       *[medium] Leichterer Gegner: mittel
        [easy] Leichterer Gegner: leicht
    }
tally_opponent_changed = Der Gegner wurde im Spiel gewechselt.
tally_undos = Rücknahmen: { $undos }.
tally_hints = Tipps: { $hints }.
tally_analysed = Die Analyse oder „Warum?“ wurde benutzt.
tally_unaided = Ohne Tipps und ohne Rücknahmen!

review_title = Wer nach jedem Zug gewinnen konnte
review_headline =
    { $number ->
        [0] Start
       *[other] Zug { $number }
    }
review_moment =
    { $when }
    { $leader }
review_start = Start
review_slip = { $number } ✗
review_leader =
    { $player ->
       *[you] Du
        [computer] Comp.
        [first] Sp1
        [second] Sp2
    }
review_at_start =
    { $player ->
       *[you] Anfangs konntest du gewinnen.
        [computer] Anfangs konnte der Computer gewinnen.
        [first] Anfangs konnte Spieler 1 gewinnen.
        [second] Anfangs konnte Spieler 2 gewinnen.
    }
review_after_move =
    { $player ->
       *[you] Nach Zug { $number } konntest du gewinnen.
        [computer] Nach Zug { $number } konnte der Computer gewinnen.
        [first] Nach Zug { $number } konnte Spieler 1 gewinnen.
        [second] Nach Zug { $number } konnte Spieler 2 gewinnen.
    }
review_thrown_away = Dieser Zug verschenkte den Sieg.
review_you_slipped = Bei ✗ hast du den Sieg verschenkt.
review_a_player_slipped = Bei ✗ wurde ein Sieg verschenkt.

retry_title = Zweiter Versuch
retry_progress = { $number } von { $length }
retry_say =
    { $player ->
       *[you] In Zug { $number } hast du { $places } genommen und den Sieg verschenkt.
        [first] Spieler 1 nahm { $places } in Zug { $number } und verschenkte den Sieg.
        [second] Spieler 2 nahm { $places } in Zug { $number } und verschenkte den Sieg.
    }
retry_task = Finde einen Zug, der ihn sichert.
retry_play_on = Hier weiterspielen
retry_leave = Zum Spiel

replay_counter =
    { $number ->
        [0] Der Anfang
       *[other] Zug { $number } von { $length }
    }
replay_back = Voriger Zug
replay_forward = Nächster Zug
replay_play_on = Ab hier spielen
replay_return = Zur Beispielpartie
replay_first_to_move = Spieler 1 ist am Zug.
replay_took =
    { $player ->
       *[first] Spieler 1 nimmt { $places }.
        [second] Spieler 2 nimmt { $places }.
    }
replay_won =
    { $player ->
       *[first] Es gibt keinen Zug mehr, und Spieler 1 gewinnt.
        [second] Es gibt keinen Zug mehr, und Spieler 2 gewinnt.
    }
