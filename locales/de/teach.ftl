teach_title = Aufgabe stellen
teach_task_title = Titel
teach_task_class = Klasse
teach_empty = Bretter hinzufügen und zu jedem eine Frage wählen. Die Aufgabe steckt im Link, die Kinder brauchen also kein Konto.
teach_board =
    { $form ->
        [nothing] Keine Kegel
        [ring] { $lengths }er-Ring
        [row] { $lengths }er-Reihe
       *[rows] Reihen: { $lengths }
    }
teach_asks = Frage wählen für: { $board }
teach_redraw = Brett ändern: { $board }
teach_move_up = Nach oben: { $board }
teach_move_down = Nach unten: { $board }
teach_remove = Entfernen: { $board }
teach_left_out = Diese Frage wird nicht gestellt.
teach_type = Brett eingeben, etwa rows-6-4 oder ring-7
teach_add = Einfügen
teach_nothing_typed = Bitte erst ein Brett eingeben, etwa rows-6-4.
teach_bad_typed = Wegen Frage { $number } wurde nichts eingefügt.
teach_draw = Brett zeichnen
teach_random = Fünf zufällige
teach_from_play = Brett aus „Spielen“
teach_give_out = An die Klasse geben
teach_snippet = HTML oder Datei
teach_share = Link und QR-Code
teach_projector = Beamer
teach_package = Für Lernplattformen
teach_start_from = Andere Aufgabe als Vorlage
teach_new = Leere Aufgabe
teach_offer =
    { $count ->
        [one] { $title } ({ $count } Frage)
       *[other] { $title } ({ $count } Fragen)
    }
teach_practice_sheet = Zufällige Arbeitsblätter
teach_embed_board = Brett einbetten
teach_blank_chart = Leere Tabelle
teach_marks_note = Dort werden die Codes und Links der Kinder ausgewertet und nach Aufgabe und Klasse abgelegt.
teach_marks_open = Notenbuch öffnen
teach_marks_latest = Zuletzt: { $title }. Abgegeben: { $count }.
teach_lessons = Eine Stunde halten
teach_lesson =
    { $name ->
        [nim-sum] Den Computer schlagen: mex und Nim-Summe
       *[p-and-n] Wer gewinnt? P- und N-Stellungen
    }
teach_lesson_note =
    { $name ->
        [nim-sum] { $minutes } Min. · ab { $age } Jahren · nach der ersten Stunde
       *[p-and-n] { $minutes } Min. · ab { $age } Jahren · Folien, Notizen und Kopiervorlagen
    }
teach_slides = Folien öffnen
teach_pack = Kopiervorlagen
teach_open_lesson = Lektion öffnen
teach_no_slides = Die Folien gehören zur ganzen Website, nicht zu dieser Datei.
teach_homework = Hausaufgabe stellen
teach_make_own = Eigene erstellen
teach_go_on = Eigene Aufgabe
teach_task_note =
    { $count ->
        [one] { $count } Frage · { $minutes } Min. · ab { $age } Jahren
       *[other] { $count } Fragen · { $minutes } Min. · ab { $age } Jahren
    }
teach_back = ‹ Zur Übersicht
teach_class_if_wanted = Klasse (freiwillig), etwa 7B
teach_questions = Die Fragen
teach_change = Ändern
teach_how_it_returns = Niemand braucht ein Konto. Jedes Kind schickt am Ende einen Code, den das Notenbuch auswertet.

teach_draw_how = Auf einen Platz klicken oder tippen, um den Kegel zu setzen oder zu entfernen.
teach_places =
    { $size ->
        [one] { $size } Platz
       *[other] { $size } Plätze
    }
teach_add_board = Brett einfügen
teach_change_board = Übernehmen

projector_reveal = Lösung zeigen
projector_previous = Zurück
projector_clicker = Ein Presenter blättert weiter, und seine Schwarzbild-Taste zeigt die Lösung.
projector_hardest = { $place } von { $length } · Frage { $number } · { $percent } % richtig

solution_outcome = Lösung: { $outcome }
solution_value = Lösung: { $value }
solution_side =
    { $outcome ->
       *[N] Lösung: anfangen
        [P] Lösung: nicht anfangen
    }
solution_moves =
    { $count ->
        [one] Gewinnzüge: { $count } von { $moves }, nämlich { $example }
       *[other] Gewinnzüge: { $count } von { $moves }, z. B. { $example }
    }
