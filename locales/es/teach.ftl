teach_title = Crear una tarea
teach_task_title = Título
teach_task_class = Clase
teach_empty = Añade tableros y elige qué se pregunta en cada uno. La tarea va en su enlace, así que los estudiantes no necesitan cuenta.
teach_board =
    { $form ->
        [nothing] Sin bolos
        [ring] Anillo de { $lengths }
        [row] Fila de { $lengths }
       *[rows] Filas de { $lengths }
    }
teach_asks = Qué preguntar sobre: { $board }
teach_redraw = Cambiar el tablero: { $board }
teach_move_up = Subir: { $board }
teach_move_down = Bajar: { $board }
teach_remove = Quitar: { $board }
teach_left_out = Los estudiantes no recibirán esta pregunta.
teach_type = Escribe un tablero, como rows-6-4 o ring-7
teach_add = Añadir
teach_nothing_typed = Escribe antes un tablero, como rows-6-4.
teach_bad_typed = No se añadió nada a causa de la pregunta { $number }.
teach_draw = Dibujar un tablero
teach_random = Cinco al azar
teach_from_play = El tablero de Jugar
teach_give_out = Llevarla al aula
teach_snippet = HTML o archivo
teach_share = Enlace y código QR
teach_projector = Proyector
teach_package = Para un aula virtual
teach_start_from = Partir de otra tarea
teach_new = Una tarea vacía
teach_earlier = Tus tareas anteriores
teach_offer =
    { $count ->
        [one] { $title } ({ $count } pregunta)
       *[other] { $title } ({ $count } preguntas)
    }
teach_ready =
    { $name ->
       *[p-and-n] P y N
        [copying] El imitador
        [values] Valores y sumas
        [winning] Halla la jugada
    }
teach_more = Más para la clase
teach_practice_sheet = Fichas al azar
teach_embed_board = Insertar un tablero
teach_blank_chart = Tabla vacía
teach_marks_note = Allí se corrigen los códigos y enlaces que devuelven, y se archivan por tarea y clase.
teach_marks_open = Abrir el cuaderno de notas

teach_draw_how = Pulsa una casilla para poner o quitar su bolo.
teach_places =
    { $size ->
        [one] { $size } casilla
       *[other] { $size } casillas
    }
teach_add_board = Añadir este tablero
teach_change_board = Usar este tablero

projector_reveal = Ver la respuesta
projector_previous = Anterior

solution_outcome = Respuesta: { $outcome }
solution_value = Respuesta: { $value }
solution_side =
    { $outcome ->
       *[N] Respuesta: empezar
        [P] Respuesta: no empezar
    }
solution_moves =
    { $count ->
        [one] Gana { $count } jugada de { $moves }: { $example }
       *[other] Ganan { $count } de { $moves } jugadas, como { $example }
    }
