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
teach_earlier = Frühere Aufgaben
teach_offer =
    { $count ->
        [one] { $title } ({ $count } Frage)
       *[other] { $title } ({ $count } Fragen)
    }
teach_ready =
    { $name ->
       *[p-and-n] P und N
        [copying] Nachmachen
        [values] Werte und Summen
        [winning] Finde den Zug
    }
teach_more = Mehr für die Klasse
teach_practice_sheet = Zufällige Arbeitsblätter
teach_embed_board = Brett einbetten
teach_blank_chart = Leere Tabelle
teach_marks_note = Dort werden die Codes und Links der Kinder ausgewertet und nach Aufgabe und Klasse abgelegt.
teach_marks_open = Notenbuch öffnen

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
