window_title = { $part } · { $game }
header_menu = Menü
full_screen = Vollbild
dialog_close = Schließen
problems_dismiss = Ausblenden
copy_done = Kopiert.
copy_refused = Die Zwischenablage ist hier gesperrt. Der Text ist markiert: Kopiere ihn selbst.

settings_title = Optionen
settings_kept = Dieser Browser speichert deine Lektionen, Sterne und Übungen sowie Design, Reihen, Tempo, Ton, Sprache und Gegner. Spiel, Ende und Analyse gehören zum Link.
settings_kept_unreadable = Was dieser Browser gespeichert hat, ist beschädigt oder aus einer neueren Version. Es bleibt unverändert, daher wird Neues vielleicht nicht gespeichert.
settings_forget = Einstellungen und Fortschritt löschen
settings_forget_question = Alle Lektionen, Sterne, begonnenen Aufgaben und Einstellungen in diesem Browser löschen? Nur eine Sicherung bringt sie zurück. Aufgaben und Notenbuch der Lehrkraft bleiben.
settings_game_restarted = Die Partie unter „Spielen“ hat mit den neuen Regeln neu begonnen. „Zurück“ holt dort die alte wieder.
settings_forget_no = Behalten
settings_forget_yes = Ja, löschen

refused_save = Dieser Browser hat deine Arbeit nicht gespeichert. Sie bleibt, bis du die Seite neu lädst oder schließt.
refused_course = Deine Lernplattform nimmt hier keine Ergebnisse an. Du kannst trotzdem fertig werden und einen Code abgeben. Schließe die Seite nicht vorher.
refused_print = Drucken ist in diesem Rahmen gesperrt. Kopiere den Link aus „Senden“ in einen neuen Tab und drucke dort.
refused_download = Die Datei konnte nicht erstellt werden. Bitte die Verbindung prüfen oder neu wählen, was gespeichert wird.
refused_language = Diese Sprache konnte nicht geladen werden. Prüfe die Verbindung und wähle sie noch einmal.
download_in_frame = Wurde keine Datei gespeichert, sind Downloads in diesem Rahmen gesperrt. Kopiere den Link aus „Senden“ in einen neuen Tab und lade sie dort herunter.

share_title = Senden
share_more = Mehr Optionen
share_start = Das Startbrett
share_game = Dieses Spiel
share_board = Dieser Link öffnet dieses Brett, bereit zum Spielen.
share_as_it_stands = Dieser Link öffnet das Spiel, wie es gerade steht.
share_turn =
    { $player ->
       *[first] Dieser Link zeigt den Zug auf { $places } und dass Spieler 1 am Zug ist.
        [second] Dieser Link zeigt den Zug auf { $places } und dass Spieler 2 am Zug ist.
    }
share_puzzle = Dieser Link öffnet das zuletzt gezeigte Rätsel oder die Liste der Rätsel.
share_lesson = Dieser Link öffnet die zuletzt gezeigte Lektion oder die Liste der Lektionen.
share_practice = Alle, die diesen Link öffnen, bekommen dieselben Fragen.
share_table = Dieser Link öffnet die Tabelle so, wie sie gerade ist.
share_task = Alle, die diesen Link öffnen, bekommen diese Aufgabe und geben am Ende einen Code ab.
share_teach = Dieser Link öffnet „Lehren“. Eine Aufgabe lässt sich teilen, sobald sie eine Frage hat.
share_lock = Analyse sperren
share_lock_note = Die Sperre entfernt Tipps, Analyse und Tabelle. Sie ist Ehrensache: Wer den Link ändert, hebt sie auf.
share_language = Immer auf Deutsch öffnen
share_language_note = Sonst gilt die Sprache des jeweiligen Browsers.
share_local = Diese Adresse lässt sich nur auf diesem Computer öffnen. Für andere kann man das Spiel als eine Datei speichern oder auf einer Website veröffentlichen.
share_link = Link
share_copy_link = Link kopieren
share_send_link = Link senden
share_copied = Kopiert. Füge ihn in eine Nachricht ein.
share_not_sent = Senden und Kopieren sind hier gesperrt. Markiere den Link und kopiere ihn selbst.
share_qr = QR-Code des Links
share_qr_too_long = Dieser Link ist zu lang für einen QR-Code.
share_no_page = Diese Kopie hat keine öffentliche Adresse für einen Link. Verschicken lässt sich die Notation oder das ganze Spiel als eine Datei.
share_notation = Notation
share_copy_notation = Notation kopieren
share_download = Als eine Datei speichern
share_picture = Bild
share_save_svg = SVG speichern
share_save_png = PNG speichern

embed_open = In Webseite einbetten
embed_leave = Stattdessen einen Link senden
embed_label = Name für Screenreader
embed_asks = Frage
embed_colours = Farben für das HTML-Tag
embed_colour =
    { $part ->
       *[felt] Filz
        [frame] Rahmen
        [lane] Bahnen
        [skittle] Kegel
        [label] Schrift
    }
embed_tag = HTML-Tag
embed_tag_title = HTML-Tag: für Websites, die Skripte erlauben
embed_copy_tag = Tag kopieren
embed_iframe = Iframe
embed_iframe_title = Iframe: für alle anderen
embed_copy_iframe = Iframe kopieren
embed_address = Adresse
embed_address_title = Adresse: für einen einfachen Link
embed_copy_address = Adresse kopieren
embed_download = So eingestellt herunterladen
embed_preview = Vorschau
embed_who_wins =
    { $player ->
       *[you] Bei bestem Spiel gewinnt auf diesem Brett, wer die Seite besucht.
        [computer] Bei bestem Spiel gewinnt auf diesem Brett der Computer.
        [first] Bei bestem Spiel gewinnt auf diesem Brett Spieler 1.
        [second] Bei bestem Spiel gewinnt auf diesem Brett Spieler 2.
    }
embed_title = Dawsons Kayles
embed_fallback = { $title }: Dieses Brett braucht JavaScript.
embed_kind =
    { $kind ->
       *[game] Ein Spiel
        [question] Eine Frage
        [replay] Eine Beispiel­partie
        [figure] Eine Abbildung
    }
embed_recording = Hier beide Seiten spielen
embed_caption =
    { $number ->
        [0] Text zum Anfang, im HTML-Tag
       *[other] Text zu Zug { $number }, im HTML-Tag
    }
embed_marks = Markieren, etwa 3,9-10

about_title = Info
about_rules_title = Die Regeln
about_rules = Kegel stehen auf nummerierten Plätzen im Kreis. Zwei Personen ziehen abwechselnd. Ein Zug wirft zwei Kegel um, die nebeneinander stehen. Der letzte Platz liegt dabei neben dem ersten. Wer den letzten Zug macht, gewinnt.
about_controls = Klicke oder tippe in den Zwischenraum zweier Kegel, oder wähle einen Kegel und dann seinen Nachbarn. Auf der Tastatur gehst du mit den Pfeiltasten durch die Züge und spielst einen mit Enter. Die Tasten + und − ändern die Anzahl der Plätze.
about_history_title = Woher das Spiel kommt
about_history = Henry Dudeney machte aus dem Umwerfen von Kegeln ein Rätsel und nannte es Kayles. In den 1930er-Jahren stellte T. R. Dawson eines mit zwei Reihen von Schachbauern, das heute Dawsons Schach heißt. Dieses Spiel ist mit beiden verwandt und bekam seinen Namen später. 1956 gaben Richard Guy und Cedric Smith jeder Reihe eine Zahl, ihren Grundy-Wert, und bewiesen, dass sich die Zahlen schließlich mit der Periode 34 wiederholen.
about_values = Dieses Spiel hat die Werte von Dawsons Schach, um eins verschoben: Eine Reihe aus n + 1 Kegeln hat hier denselben Wert wie dort eine aus n. Der Computer spielt nach diesen Werten. Das Spiel im Kreis folgt Alexander Bogomolnys Applet auf Cut the Knot.
about_variants_title = Andere Spielarten
about_variants = Unter „Optionen“ gibt es zwei verwandte Spiele. Bei Kayles wirfst du einen Kegel oder zwei Nachbarn um. Bei Dawsons Schach fällt ein Kegel mit seinen stehenden Nachbarn. Jedes lässt sich auch so spielen, dass der letzte Zug verliert, wie in Dawsons ursprünglichem Rätsel. Das heißt Misère-Spiel.
about_reading_title = Zum Weiterlesen
about_winning_ways = Elwyn Berlekamp, John Conway und Richard Guy, Winning Ways for Your Mathematical Plays, Band 1.
about_fair_game = Richard Guy, Fair Game: How to Play Impartial Combinatorial Games.
