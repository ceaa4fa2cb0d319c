question_right = ✓ Sí.
question_wrong = ✗ No es eso.
question_unknown = ?
question_next = Siguiente
question_back = Paso anterior
question_another = Aquí tienes otro.
question_take_back = Deshacer esa jugada
question_put_back = Reponer los bolos
question_crib = Valores de las filas
question_crib_entry = Una fila de { $length } vale { $value }
trying_invitation = Aquí puedes probar jugadas de los dos jugadores.
trying_turn =
    { $player ->
       *[first] Ahora juega otra vez por el primer jugador.
        [second] Ahora juega por el segundo jugador.
    }
trying_winner =
    { $player ->
       *[first] Así gana el primer jugador.
        [second] Así gana el segundo jugador.
    }

outcome_prompt = ¿Es una posición P o una posición N?
outcome_plain_prompt = Es tu turno. ¿Ganas o pierdes?
outcome_key = Posición { $outcome }.
outcome_on_paper = ¿P o N? ______
outcome_choice =
    { $outcome ->
       *[P] P: pierde quien tiene el turno
        [N] N: gana quien tiene el turno
    }
outcome_plain_choice =
    { $outcome ->
       *[P] Pierdo
        [N] Gano
    }

value_prompt = ¿Cuánto vale este tablero?
value_it_is = Vale { $value }.
value_key = Vale { $value }.
value_on_paper = ¿Valor de Grundy? ______
value_pieces_left = Las piezas sin gemela suman { $value }.
value_ordinary_adding = Esa es la suma de siempre. Aquí, dos piezas iguales se anulan.
value_break_up = Separa los valores en piezas.
value_broken_up = { $value } = { $pieces }.
value_cross_out = Tacha las gemelas y suma las piezas que quedan.
value_smaller_is_missing = Ninguna jugada deja un tablero que valga { $given }, pero también falta un número menor. Cuenta desde 0.
value_is_an_option =
    { $form ->
        [nothing] Al derribar { $places } no quedan jugadas, y eso vale { $given }.
        [row] Al derribar { $places } queda una fila de { $lengths }, que vale { $given }.
       *[rows] Al derribar { $places } quedan filas de { $lengths }, que juntas valen { $given }.
    }
value_never_the_same = Un tablero nunca vale lo mismo que otro al que lleva una de sus jugadas.

move_prompt = Encuentra una jugada ganadora y hazla.
move_on_paper = Tacha una jugada ganadora.
move_key =
    { $count ->
        [1] Solo gana { $moves }.
       *[other] Gana cualquiera de estas: { $moves }.
    }

side_prompt = ¿Empiezas tú o tu rival? Elige, y luego demuéstralo ganando.
side_for_a_class = ¿Empezarías tú o tu rival?
side_on_paper = ¿Empezar o no empezar? ______
side_choice =
    { $side ->
       *[first] Yo primero
        [second] Yo después
    }
side_go =
    { $side ->
       *[first] Empieza tú.
        [second] Que empiece tu rival.
    }
side_prove_it =
    { $side ->
       *[first] Elegiste empezar. Ahora demuéstralo ganando.
        [second] Elegiste no empezar. Ahora demuéstralo ganando.
    }
side_key =
    { $side ->
       *[first] Empezar.
        [second] No empezar.
    }

win_prompt = Vence a la máquina perfecta.
win_for_a_class = Quien empieza puede ganar. Muestra cómo.
win_on_paper = Empiezas tú y puedes ganar. Tacha tu primera jugada.
win_thrown_away = Eso le dio a la máquina una respuesta ganadora.
win_won = Venciste a la máquina perfecta.

count_prompt = ¿Cuántas jugadas distintas hay?
count_more = Hay más: aquí se iluminan. Recuerda que la casilla { $last } está junto a la 1.
count_fewer = Hay menos: aquí se iluminan. Dos bolos con una casilla vacía en medio no son vecinos.
count_listed = Las jugadas son { $moves }.

explain_leaves =
    { $form ->
        [nothing] Derribar { $places } deja al rival sin jugadas.
        [nothing-misere] Derribar { $places } deja sin jugadas al rival, que por eso gana.
        [row] Derribar { $places } deja una fila de { $lengths }.
       *[rows] Derribar { $places } deja filas de { $lengths }.
        [row-trap] Derribar { $places } deja una fila de { $lengths }, donde el rival pierde haga lo que haga.
        [rows-trap] Derribar { $places } deja filas de { $lengths }, donde el rival pierde haga lo que haga.
        [row-P] Derribar { $places } deja una fila de { $lengths }, una posición P.
        [rows-P] Derribar { $places } deja filas de { $lengths }, una posición P.
        [row-N] Derribar { $places } deja una fila de { $lengths }, una posición N.
        [rows-N] Derribar { $places } deja filas de { $lengths }, una posición N.
        [row-worth] Derribar { $places } deja una fila de { $lengths }, que vale { $sum }.
        [rows-worth] Derribar { $places } deja filas de { $lengths }, que juntas valen { $sum }.
    }
explain_winning_move =
    { $form ->
        [nothing] Una jugada ganadora es derribar { $places }: deja al rival sin jugadas.
        [row-trap] Una jugada ganadora es derribar { $places }: deja una fila de { $lengths }, donde el rival pierde haga lo que haga.
       *[rows-trap] Una jugada ganadora es derribar { $places }: deja filas de { $lengths }, donde el rival pierde haga lo que haga.
        [row-P] Una jugada ganadora es derribar { $places }: deja una fila de { $lengths }, una posición P.
        [rows-P] Una jugada ganadora es derribar { $places }: deja filas de { $lengths }, una posición P.
        [row-worth] Una jugada ganadora es derribar { $places }: deja una fila de { $lengths }, que vale { $sum }.
        [rows-worth] Una jugada ganadora es derribar { $places }: deja filas de { $lengths }, que juntas valen { $sum }.
    }
explain_every_move =
    { $form ->
        [nothing-misere] Toda jugada deja sin jugadas al rival, que por eso gana.
        [row-N] Toda jugada deja una fila de { $lengths }, una posición N.
       *[rows-N] Toda jugada deja filas de { $lengths }, una posición N.
        [row-worth] Toda jugada deja una fila de { $lengths }, que vale { $sum }. Como no es 0, el rival puede ganar.
        [rows-worth] Toda jugada deja filas de { $lengths }, que juntas valen { $sum }. Como no es 0, el rival puede ganar.
    }
explain_worth_zero =
    { $form ->
        [row] Es una fila de { $lengths }, que vale { $sum }.
       *[rows] Son filas de { $lengths }, que juntas valen { $sum }.
    }
explain_worth_more =
    { $form ->
        [row] Es una fila de { $lengths }, que vale { $sum }, y eso no es 0.
       *[rows] Son filas de { $lengths }, que juntas valen { $sum }, y eso no es 0.
    }
explain_reply = Entonces el rival puede ganar derribando { $places }.
explain_some_reply = Entonces el rival puede ganar.
explain_no_move = No hay ninguna jugada posible.
explain_all_alike = Aquí todas las jugadas son equivalentes.
explain_refuted = Si derribas { $places }, el rival gana derribando { $reply }.
explain_others_alike = Las demás jugadas son como estas.
explain_no_other = No hay otra jugada.
explain_every_move_loses = Tras cualquier jugada, el rival puede ganar. Un ejemplo:
explain_so_the_mover =
    { $outcome ->
       *[P] Así que pierde quien tiene el turno.
        [N] Así que gana quien tiene el turno.
    }
explain_so_it_is =
    { $outcome ->
       *[P] Por tanto, es una posición P.
        [N] Por tanto, es una posición N.
    }
