graph_name = Grafo del juego
graph_end = Sin jugadas
graph_prompt = Sigue las flechas iluminadas. ¿El tablero de la izquierda es P o N?
graph_value_prompt = ¿Cuál es el menor número al que no llegan las flechas iluminadas?
graph_why =
    { $outcome ->
       *[P] Toda jugada lleva a una N, donde el rival puede ganar. Así que es P.
        [N] Una jugada lleva a una P, donde el rival pierde. Así que es N.
    }
graph_why_end =
    { $outcome ->
       *[P] Si no quedan jugadas, quien tiene el turno ha perdido. Eso es P.
        [N] Si no quedan jugadas, el rival hizo la última y perdió. Eso es N.
    }
graph_reaches = La flecha iluminada lleva a un tablero que vale { $given }, así que el { $given } no falta.

graph_position =
    { $form ->
        [nothing] un tablero sin jugadas
        [ring] un anillo de { $lengths }
        [row] una fila de { $lengths }
       *[rows] filas de { $lengths }
    }
graph_asked = { $position } (por marcar)
graph_outcome = { $position } ({ $outcome })
graph_value = { $position } (valor { $value })
graph_moves =
    { $count ->
        [0] Posición: { $position }.
       *[other] Desde { $position }, las jugadas llevan a: { $targets }.
    }

boxes_prompt = Prueba cada tipo de jugada. ¿Cuál es la primera caja a la que no llega ninguna?
# “Fila 3” would be the third row.
boxes_tried =
    { $form ->
        [nothing] fin
        [row] fila de { $lengths }
       *[rows] { $lengths }
    }
boxes_empty = ✓
boxes_wrong = ✗
boxes_box =
    { $count ->
        [0] Caja { $value }: vacía
       *[other] Caja { $value }: { $boards }
    }
boxes_leaves =
    { $form ->
        [nothing] No quedan jugadas: eso vale { $sum }.
        [row] Queda una fila de { $lengths }, que vale { $sum }.
       *[rows] Quedan filas de { $lengths }, que juntas valen { $sum }.
    }
boxes_cancel = Quedan filas de { $lengths }. Sus valores, { $values }, se anulan y dan 0.
boxes_to_find =
    { $count ->
        [0] Ya tienes todos los tipos de jugada. Ahora elige una caja.
        [one] Falta encontrar { $count } tipo de jugada.
       *[other] Falta encontrar { $count } tipos de jugada.
    }
boxes_too_soon = Toca entre dos bolos para probar una jugada.
boxes_worth = Así que una fila de { $length } vale { $value }.
boxes_not_empty = Una jugada cayó en la caja { $given }, así que no está vacía.
boxes_not_first = La caja { $given } está vacía, pero otra anterior también. Cuenta desde 0.

pieces_prompt = Tacha todas las gemelas. ¿Cuánto suman las piezas que quedan?
pieces_title = Piezas
pieces_left = Resto
pieces_refused = ≠{ "\u00A0" }{ $value }
pieces_none = nada
pieces_row = { $letter }: fila de { $length }
pieces_piece =
    { $state ->
       *[whole] La pieza { $piece } de la fila { $letter }
        [crossed] La pieza { $piece } de la fila { $letter }, tachada
    }
pieces_pick_twin = Ahora toca otro { $piece }.
pieces_no_twin = Ese { $piece } no tiene pieza gemela y se queda. Busca dos piezas iguales.
pieces_more_twins = Quedan más gemelas por tachar.
pieces_add_up = Ya no hay gemelas. ¿Cuánto suman las demás piezas?
pieces_only_left = Suma solo las piezas de la última línea. Si no hay ninguna, da 0.

stage_row_prompt = Hay que eliminar la mayor pieza que queda. ¿En qué fila debes jugar?
stage_row = Fila { $letter }
stage_row_holds = La fila { $letter } tiene el { $piece }. Sus jugadas llegan a todos los valores menores, así que alguna lo elimina.
stage_row_lacks = La fila { $letter } no tiene ningún { $piece }. Elige una que lo tenga.
stage_target_prompt = Para anular las otras filas, ¿cuánto debe pasar a valer la fila tapada?
stage_target_right = Las otras filas dejan { $target }. Si la fila { $letter } también pasa a valer { $target }, todo se anula.
stage_target_wrong = Un { $given } no anula las otras filas. Debe valer lo que queda en la última línea.
# Not a comma, which would read as a decimal number.
stage_split =
    { $left ->
        [0] { $right }
       *[other] { $left }{ "\u202F" }y{ "\u202F" }{ $right }
    }
stage_split_wrong = Necesitas { $target }.
