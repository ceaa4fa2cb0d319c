puzzle_chapter =
    { $chapter ->
       *[one-row] Eine Reihe
        [copying] Nachmachen
        [idle-rows] Reihen, die egal sind
        [cancelling] Reihen heben sich auf
        [three-rows] Drei Reihen
        [ring] Wer fängt im Ring an?
        [long-boards] Lange Bretter
        [other-games] Neue Regeln
    }
puzzle_chapter_heading = { $number } · { $title }
puzzle_chapter_stars = ★ { $earned } von { $most }
puzzle_today = Rätsel des Tages
puzzle_week = Diese Woche
puzzle_week_note = Jeden Tag ein neues Rätsel.
puzzle_weekday =
    { $day ->
       *[0] Heute
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
        [7] So
    }
puzzle_go_on =
    { $number ->
       *[other] Weiter
        [1] Los
    }
puzzle_listed =
    { $stars ->
        [0] Rätsel { $number }
        [one] Rätsel { $number }: { $stars } Stern
       *[other] Rätsel { $number }: { $stars } Sterne
    }
puzzle_stars =
    { $stars ->
        [1] ★☆☆
        [2] ★★☆
       *[3] ★★★
    }

puzzle_title = Rätsel { $number } · { $chapter }
puzzle_day_title = Rätsel vom { $date }
puzzle_task = Sichere dir den letzten Zug.
puzzle_choose_side = Nur eine Seite kann diesen Ring gewinnen. Wähle sie und gewinne.
puzzle_who_starts = Wer fängt an?
puzzle_theme =
    { $chapter ->
       *[one-row] Kegel nebeneinander bilden eine Reihe.
        [copying] Bei zwei gleichen Reihen hilft Nachmachen.
        [idle-rows] Manche Reihen, etwa die 5er, ändern nichts.
        [cancelling] Auch ungleiche Reihen wie 2 und 3 können sich aufheben.
        [three-rows] Drei Reihen wie 2, 4 und 6 können sich aufheben.
        [ring] Nach dem ersten Zug bleibt eine Reihe.
        [long-boards] Zerlege sie in Reihen, die du kennst.
    }
puzzle_hopeless = Kein Sieg möglich
puzzle_wrong_side = Diesen Ring gewinnt die andere Seite. Geh zurück und wähle neu.
puzzle_lost =
    { $reason ->
        [nothing] Dein Zug hat dem Computer den letzten überlassen.
        [copy] Nach einem deiner Züge konnte der Computer gleiche Reihen bilden und dir alles nachmachen.
        [two-moves] Nach einem deiner Züge konnte der Computer eine Reihe bilden, die zwei Züge dauert: deinen, dann seinen.
        [one-each] Nach einem deiner Züge konnte der Computer einen Zug für dich und einen für sich übrig lassen.
        [cancel] Nach einem deiner Züge konnte der Computer Reihen bilden, die sich aufheben.
       *[other] Nach einem deiner Züge hatte der Computer auf alles eine Antwort.
    }
puzzle_go_back = Zurück und nochmal
puzzle_all = Alle Rätsel
puzzle_start_over = Von vorn
puzzle_replay = Nochmal
puzzle_next = Nächstes Rätsel
puzzle_earned =
    { $stars ->
        [1] Ein Stern: mit Tipps gewonnen
        [2] Zwei Sterne: mit mehreren Versuchen
       *[3] Drei Sterne: auf Anhieb, ohne Tipps
    }
puzzle_earned_again = Drei Sterne: diesmal ohne Tipps und Fehler
puzzle_kept = Du behältst die Sterne deines früheren Siegs
puzzle_result = Dawsons Kayles { $date } { $stars }
puzzle_result_name = Dein Ergebnis
puzzle_copy_result = Ergebnis kopieren

moral =
    { $reason ->
        [nothing] Dein Zug ließ dem Computer nichts zum Umwerfen.
        [copy] Dein erster Zug hinterließ zwei gleiche Reihen, also genügte Nachmachen.
        [two-moves] Dein erster Zug hinterließ eine { $lengths }er-Reihe. Sie dauert immer zwei Züge: Erst zieht der Gegner, dann du.
        [idle] Dein erster Zug hinterließ eine { $lengths }er-Reihe, in der jeder Zug eine Antwort hat.
        [one-each] Dein erster Zug hinterließ Reihen der Länge { $lengths }: ein Zug für den Gegner, einer für dich.
        [cancel] Dein erster Zug hinterließ Reihen der Länge { $lengths }. Sie heben sich auf wie gleiche Reihen.
        [several] Dein erster Zug hinterließ Reihen der Länge { $lengths }. Sie heben sich alle zusammen auf.
        [pairs] Dein erster Zug hinterließ Reihen der Länge { $lengths }: Jede hat einen Zwilling, also genügte Nachmachen.
        [pairs-and-two-moves] Dein erster Zug hinterließ Reihen der Länge { $lengths }: Jede Reihe ohne Zwilling zum Nachmachen dauert genau zwei Züge.
       *[mixed] Dein erster Zug hinterließ Reihen der Länge { $lengths }, in denen jeder Zug eine Antwort hat.
    }
moral_second = Wer im { $size }er-Ring anfängt, ist zu schlagen. Darum hast du den Computer anfangen lassen.
moral_misere =
    { $form ->
        [row] Dein erster Zug hinterließ eine { $lengths }er-Reihe. Von da an konntest du den Computer zum letzten Zug zwingen.
       *[rows] Dein erster Zug hinterließ Reihen der Länge { $lengths }. Von da an konntest du den Computer zum letzten Zug zwingen.
    }
