### The mark book.

## The pages

marks_empty = Hier ist noch nichts. Unter „Lehren“ eine Aufgabe stellen und dann die Codes oder Links der Kinder einfügen.
marks_with_class = { $title } · { $class }
marks_count = { $count } abgegeben
marks_nobody = Noch hat niemand abgegeben.
marks_marking = Wird ausgewertet…
marks_other_title = Aufgabe mit anderem Titel
marks_unknown = Unbekannte Aufgabe
marks_unknown_note = Diese Codes bleiben erhalten, aber ihre Aufgabe ist hier unbekannt. Zum Auswerten oben deren Link einfügen.
marks_waiting = Noch nicht ausgewertet: { $names }.
marks_misfits = Nicht ausgewertet, weil die Antworten nicht zu den Fragen passen: { $names }.
marks_unreadable = Beschädigte Codes
marks_unreadable_note = Sie lassen sich nicht lesen. Bitte neu anfordern.
marks_left_alone = Ein Teil dieses Notenbuchs ist beschädigt oder aus einer neueren Version. Er bleibt unverändert und wird nicht gezeigt.
marks_no_name = Ohne Namen
marks_namesake = { $name } ({ $number })
marks_column = { $asks }: { $board }

## Pasting

marks_paste = Codes, einen Chat oder E-Mails hier einfügen. Jeder Code kommt zu seiner Aufgabe.
marks_reading = Wird gelesen…
marks_added = Hinzugefügt: { $count }.
marks_known = Schon vorhanden: { $count }.
marks_links = Link gefunden: { $titles }.
marks_damaged = Beschädigt, bitte neu anfordern: { $count }.
marks_damaged_alone = „{ $code }“.
marks_damaged_after = „{ $code }“, nach „{ $before }“.
marks_newer = Er stammt aus einer neueren Version des Spiels, oder sein Anfang ist vertippt.
marks_more_damaged = Und noch { $count }.
marks_nothing_found = Kein Code gefunden.
marks_too_long = Das sind mehr als { $most } MB Text, daher wurde er nicht gelesen. Bitte nur einen Teil einfügen.
marks_undo = Rückgängig
marks_undone = Rückgängig gemacht.

## Where the marks are kept

marks_whose = Ist das Ihr eigener Computer? Bis Sie das bestätigen, bleiben Namen und Ergebnisse nur, solange dieser Tab offen ist.
marks_own = Meiner: Ergebnisse behalten
marks_shared = Andere nutzen ihn auch
marks_tab_only = Namen und Ergebnisse bleiben nur in diesem Tab und verschwinden, wenn er geschlossen wird. Zum Mitnehmen eine Sicherung speichern.
marks_visit_only = Ein Brett in einer fremden Seite speichert nichts. Vor dem Verlassen oder Neuladen eine Sicherung speichern.
marks_full = Der Speicher des Browsers ist voll oder gesperrt. Das zuletzt Hinzugefügte ist nicht gespeichert und ginge beim Neuladen verloren. Bitte jetzt eine Sicherung speichern. Eine alte Seite zu löschen schafft Platz.

## Deleting. A page is one piece of work, as one class did it.

marks_delete_page = Diese Seite löschen
marks_delete_page_question = „{ $title }“ und die Abgaben dazu ({ $count }) löschen? Das lässt sich rückgängig machen, bis der Tab neu geladen oder geschlossen wird.
marks_deleted = „{ $title }“ wurde gelöscht.
marks_delete = Notenbuch löschen
marks_delete_question = Alle Aufgaben und alle Abgaben ({ $count }) aus diesem Browser löschen? Nur eine Sicherung bringt sie zurück. Lektionen, Sterne und Einstellungen bleiben.
marks_delete_yes = Ja, löschen

## The backup

backup_save = Sicherung speichern
backup_open = Sicherung öffnen
backup_due = Diese Ergebnisse sind noch nicht gesichert. Browser können sie löschen: Safari tut das nach sieben Tagen ohne Besuch.
backup_opened = Die Sicherung wurde zum Vorhandenen hinzugefügt. Nichts wurde ersetzt.
backup_marks_wait = Damit ihre Ergebnisse bleiben, im Notenbuch bestätigen, dass dies Ihr Computer ist.
backup_too_large = Diese Datei ist größer als { $most } MB. So groß ist keine Sicherung.
backup_not_one = Diese Datei ist keine Sicherung dieses Spiels, oder sie wurde in einem anderen Format neu gespeichert.
backup_newer = Diese Sicherung stammt aus einer neueren Version des Spiels.
backup_damaged = Diese Sicherung ist beschädigt: Ein Teil fehlt oder wurde verändert.
backup_nothing_changed = Hier wurde nichts verändert.

## The table and its downloads

results_excel = Für Excel speichern
results_percent = { $percent } %
results_more = Mehr zeigen ({ $shown } von { $rows })
results_mended = Ein Ergebnis mit * gilt für das Brett, wie es vor der Änderung war.
results_mended_column = Vor der Änderung beantwortet
results_trust = Codes eignen sich für Hausaufgaben. Wer unbedingt schummeln will, den halten sie nicht auf.
results_name = Name
results_attempt = Versuch
results_score = Punkte
results_out_of = Maximal
results_mark_column = Frage { $number }
results_mistake_column = Falsche Antwort zu { $number }
results_right = Richtig
results_scored = { $score } von { $length }
results_attempt_number = Versuch { $number }
results_later = In den Summen zählt der früheste Versuch jedes Kindes.
results_removed = Nicht mehr in der Aufgabe und deshalb am Ende: { $numbers }.
results_renamed = { $names } kommen aus demselben Browser und sind vielleicht dieselbe Person. In den Summen zählt nur die erste Abgabe.
results_hardest = Frage { $number } war am schwersten.
results_took =
    { $count ->
        [one] { $count } Kind nahm { $places }.
       *[other] { $count } Kinder nahmen { $places }.
    }
results_answered =
    { $count ->
        [one] { $count } Kind antwortete „{ $answer }“.
       *[other] { $count } Kinder antworteten „{ $answer }“.
    }
results_project = Die schwersten besprechen
results_download = CSV speichern
mistake_move = nahm { $places }
mistake_side =
    { $side ->
       *[first] anfangen
        [second] nicht anfangen
    }
