play_new_game = Nuevo juego
play_undo = Deshacer
play_redo = Rehacer
play_restart = Reiniciar
play_computer_starts = Que empiece la máquina
play_size = Número de casillas
play_fewer = Menos casillas
play_more = Más casillas
play_choose_board = Elige un tablero para empezar
play_send_move = Enviar la jugada
play_same_board = Mismo tablero
play_full_circle = Círculo lleno
play_fresh_deal = Nuevo reparto
play_deal_again = Otro reparto
play_analysis = Análisis
play_skittles =
    { $size ->
        [one] bolo
       *[other] bolos
    }
play_places =
    { $size ->
        [one] casilla
       *[other] casillas
    }
play_moves = Lista de jugadas
play_listed_move =
    { $player ->
       *[you] Tú { $notation }
        [computer] Máquina { $notation }
        [first] Jugador 1 { $notation }
        [second] Jugador 2 { $notation }
    }
rings_caption = Quien empieza puede ganar cada uno de estos anillos.
rings_name = Anillos ganados: { $won }. Ahora toca el anillo de { $size }.

set_up = Crear un tablero
set_up_headline = Crear
set_up_how = Pulsa una casilla para poner o quitar su bolo, o escribe un tablero como rows-6-4-9.
set_up_notation = Tablero
set_up_done = Jugar desde aquí

hint_title = Pista
hint_hopeless = Ahora ninguna jugada gana.
hint_ring = Puedes ganar. Un anillo es igual por todas partes: empieza donde quieras.
hint_ring_how_many = Puedes ganar. En un anillo da igual dónde empieces, pero no cuántos derribes.
hint_row = Puedes ganar con una jugada en la fila que brilla.
hint_can_win = Puedes ganar.
hint_clear = ¿Puedes acabar esa fila con una jugada?
hint_aim =
    { $reason ->
        [nothing] ¿Puedes hacer que no queden jugadas?
        [copy] ¿Puedes dejar filas iguales para copiar?
        [two-moves] ¿Puedes dejar una fila que siempre dure dos jugadas?
        [idle] ¿Puedes dejar una fila larga donde toda jugada tenga respuesta?
        [one-each] ¿Puedes dejar dos filas que duren una jugada cada una?
        [cancel] ¿Puedes dejar dos filas que se anulen?
       *[several] ¿Puedes dejar tres o más filas que se anulen?
    }
hint_move = Derriba { $places }.
hint_sum = La suma nim es { $sum }.
hint_numbers = Números

idea_group =
    { $reason ->
        [copy] Las filas con la letra { $letter } son iguales: una jugada en una se puede copiar en la otra.
        [two-moves] La fila { $letter } siempre dura dos jugadas, una por jugador.
        [idle] Toda jugada en la fila { $letter } tiene respuesta en ella.
        [one-each] Las filas con la letra { $letter } duran una jugada cada una.
        [cancel] Las filas con la letra { $letter } se anulan, como las filas iguales.
       *[several] Las filas con la letra { $letter } se anulan entre todas.
    }
idea_many = Una jugada en cualquier fila tiene respuesta en una fila con la misma letra.
idea_spoilt =
    { $form ->
        [copy] Las filas { $letter } eran iguales antes de su jugada: puedes copiarla.
        [row] Puedes responder a su jugada en lo que queda de la fila { $letter }.
       *[rows] Las filas { $letter } se anulaban antes de su jugada. Puedes hacer que se anulen otra vez.
    }

why_title = ¿Por qué?
why_no_way = Tiene respuesta para todas tus jugadas.
why_missed = Cometió un error. ¡Ahora puedes ganar!
why_was_stuck = No le dejaste ninguna jugada buena: aún puedes ganar.
why_found_p = Encontró una jugada que te deja una posición P.
why_missed_p = Podía dejarte una posición P, pero cometió un error. Ahora puedes ganar.
why_was_left_p = Le dejaste una posición P, así que toda jugada pierde. Si juegas bien, la máquina está perdida.
why_moves_alike = En un anillo completo, todas las jugadas son equivalentes.
why_places_alike = En un anillo completo, todas las casillas son equivalentes.
why_rows_were_worth =
    { $count ->
        [1] La fila valía { $values }.
       *[other] Las filas valían { $values }.
    }
why_sum_was = La suma nim de las { $count } filas era { $sum }.
why_in_row =
    { $form ->
        [nothing] Derribó toda la fila de { $length }, así que la suma nim es { $sum }.
        [row] Redujo la fila de { $length } a una de { $lengths }, que vale { $values }, así que la suma nim es { $sum }.
       *[rows] Dividió la fila de { $length } en { $lengths }, que valen { $values }, así que la suma nim es { $sum }.
    }
why_in_ring =
    { $form ->
        [nothing] Derribó todo el anillo, así que la suma nim es { $sum }.
       *[row] Dejó una fila de { $lengths }, que vale { $values }, así que la suma nim es { $sum }.
    }
why_mistake = Fue un error: podía haber dejado 0. Ahora puedes ganar.
why_lost = Si juegas bien, la máquina está perdida: ninguna jugada dejaba 0.
why_hardest = Eligió una de las que más te dificultan ganar.

result_title = Resultado
result_beat =
    { $opponent ->
       *[perfect] Ganaste a una máquina que nunca falla.
        [medium] Ganaste al rival medio.
        [easy] Ganaste al rival fácil.
    }
result_next_ring = Ahora, un anillo de { $size }
result_retry = Reintentar desde la jugada que falló
result_swap_friends = Cambiar turnos: mismo tablero
result_swap_to_computer = Cambiar: empieza la máquina
result_swap_to_you = Cambiar: empiezas tú
result_puzzles = Probar los retos
result_chapter = Retos: { $title }
result_lesson = Lección: { $title }
result_harder =
    { $opponent ->
       *[perfect] Probar un rival más difícil: perfecto
        [medium] Probar un rival más difícil: medio
    }
result_easier =
    { $opponent ->
       *[medium] Probar un rival más sencillo: medio
        [easy] Probar un rival más sencillo: fácil
    }
tally_opponent_changed = Se cambió de rival durante la partida.
tally_undos = Jugadas deshechas: { $undos }.
tally_hints = Pistas: { $hints }.
tally_analysed = Se usó el análisis o «¿Por qué?».
tally_unaided = ¡Sin pistas y sin deshacer jugadas!

review_title = Quién iba ganando tras cada jugada
review_headline =
    { $number ->
        [0] El inicio
       *[other] Jugada { $number }
    }
review_moment =
    { $when }
    { $leader }
review_start = Inicio
review_slip = { $number } ✗
review_leader =
    { $player ->
       *[you] Tú
        [computer] Máq.
        [first] J1
        [second] J2
    }
review_at_start =
    { $player ->
       *[you] Al inicio, podías ganar.
        [computer] Al inicio, la máquina podía ganar.
        [first] Al inicio, el jugador 1 podía ganar.
        [second] Al inicio, el jugador 2 podía ganar.
    }
review_after_move =
    { $player ->
       *[you] Tras la jugada { $number }, podías ganar.
        [computer] Tras la jugada { $number }, la máquina podía ganar.
        [first] Tras la jugada { $number }, el jugador 1 podía ganar.
        [second] Tras la jugada { $number }, el jugador 2 podía ganar.
    }
review_thrown_away = Esa jugada regaló la victoria.
review_you_slipped = En ✗ se te escapó la victoria.
review_a_player_slipped = En ✗, a alguien se le escapó la victoria.

retry_title = Inténtalo otra vez
retry_progress = { $number } de { $length }
retry_say =
    { $player ->
       *[you] En la jugada { $number } derribaste { $places } y se te escapó la victoria.
        [first] En la jugada { $number }, el jugador 1 derribó { $places } y se le escapó la victoria.
        [second] En la jugada { $number }, el jugador 2 derribó { $places } y se le escapó la victoria.
    }
retry_task = Busca una jugada que la conserve.
retry_play_on = Seguir desde aquí
retry_leave = Volver a la partida

replay_counter =
    { $number ->
        [0] Inicio
       *[other] Jugada { $number } de { $length }
    }
replay_back = Jugada anterior
replay_forward = Jugada siguiente
replay_play_on = Jugar desde aquí
replay_return = Volver a la repetición
replay_first_to_move = Le toca al primer jugador.
replay_took =
    { $player ->
       *[first] El primer jugador derriba { $places }.
        [second] El segundo jugador derriba { $places }.
    }
replay_won =
    { $player ->
       *[first] No quedan jugadas, y gana el primer jugador.
        [second] No quedan jugadas, y gana el segundo jugador.
    }
