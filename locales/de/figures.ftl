graph_name = Spielgraph
graph_end = Kein Zug
graph_prompt = Folge den markierten Pfeilen. Ist das linke Brett P oder N?
graph_value_prompt = Was ist die kleinste Zahl, die kein markierter Pfeil trifft?
graph_why =
    { $outcome ->
       *[P] Jeder Zug führt zu einem N, wo der Gegner gewinnen kann. Also ist das P.
        [N] Ein Zug führt zu einem P, wo der Gegner verliert. Also ist das N.
    }
graph_why_end =
    { $outcome ->
       *[P] Wer dran ist und nicht ziehen kann, hat verloren. Das ist P.
        [N] Es gibt keinen Zug mehr: Der Gegner hat zuletzt gezogen und verloren. Das ist N.
    }
graph_reaches = Der markierte Pfeil führt zu einem Brett mit Wert { $given }, also fehlt { $given } nicht.

graph_position =
    { $form ->
        [nothing] kein Zug mehr
        [ring] { $lengths }er-Ring
        [row] { $lengths }er-Reihe
       *[rows] Reihen der Länge { $lengths }
    }
graph_asked = { $position } (zu beschriften)
graph_outcome = { $position } ({ $outcome })
graph_value = { $position } (Wert { $value })
graph_moves =
    { $count ->
        [0] Brett: { $position }.
       *[other] Brett: { $position }. Züge führen zu: { $targets }.
    }

boxes_prompt = Probiere jede Zugart. Welches ist das erste Fach, das kein Zug erreicht?
boxes_tried =
    { $form ->
        [nothing] Ende
        [row] Länge { $lengths }
       *[rows] { $lengths }
    }
boxes_empty = ✓
boxes_wrong = ✗
boxes_box =
    { $count ->
        [0] Fach { $value }: leer
       *[other] Fach { $value }: { $boards }
    }
boxes_leaves =
    { $form ->
        [nothing] Es bleibt kein Zug: Wert { $sum }.
        [row] Es bleibt eine { $lengths }er-Reihe: Wert { $sum }.
       *[rows] Es bleiben Reihen der Länge { $lengths }: Wert { $sum }.
    }
boxes_cancel = Es bleiben Reihen der Länge { $lengths }. Ihre Werte { $values } heben sich zu 0 auf.
boxes_to_find =
    { $count ->
        [0] Du hast jede Zugart gefunden. Wähle jetzt ein Fach.
        [one] Es fehlt noch { $count } Zugart.
       *[other] Es fehlen noch { $count } Zugarten.
    }
boxes_too_soon = Probiere einen Zug: Tippe zwischen zwei Kegel.
boxes_worth = Eine { $length }er-Reihe hat also den Wert { $value }.
boxes_not_empty = In Fach { $given } liegt ein Zug, es ist also nicht leer.
boxes_not_first = Fach { $given } ist leer, aber eines davor auch. Zähle ab 0.

pieces_prompt = Streiche alle Zwillinge. Was ergeben die übrigen Bausteine zusammen?
pieces_title = Bausteine
pieces_left = Übrig
pieces_refused = ≠{ "\u00A0" }{ $value }
pieces_none = nichts
pieces_row = { $letter }: { $length }er-Reihe
pieces_piece =
    { $state ->
       *[whole] Die { $piece } von Reihe { $letter }
        [crossed] Die { $piece } von Reihe { $letter }, gestrichen
    }
pieces_pick_twin = Tippe auf eine andere { $piece }.
pieces_no_twin = Diese { $piece } hat keinen Zwilling und bleibt. Suche zwei gleiche Bausteine.
pieces_more_twins = Es gibt noch Zwillinge zu streichen.
pieces_add_up = Keine Zwillinge mehr. Was ergeben die übrigen Bausteine?
pieces_only_left = Addiere nur die Bausteine der untersten Zeile. Gibt es keine, ergibt das 0.

stage_row_prompt = Der größte übrige Baustein muss weg. In welcher Reihe musst du ziehen?
stage_row = Reihe { $letter }
stage_row_holds = Reihe { $letter } enthält die { $piece }. Ihre Züge erreichen jeden kleineren Wert, also entfernt einer die { $piece }.
stage_row_lacks = Reihe { $letter } hat keine { $piece }. Wähle eine Reihe, die eine hat.
stage_target_prompt = Welchen Wert braucht die verdeckte Reihe, um die anderen aufzuheben?
stage_target_right = Die anderen Reihen ergeben { $target }. Bekommt auch Reihe { $letter } den Wert { $target }, hebt sich alles auf.
stage_target_wrong = { $given } hebt die anderen Reihen nicht auf. Wähle den Wert aus der untersten Zeile.
# A semicolon, since a comma would read as a decimal number.
stage_split =
    { $left ->
        [0] { $right }
       *[other] { $left };{ "\u202F" }{ $right }
    }
stage_split_wrong = Du brauchst { $target }.
