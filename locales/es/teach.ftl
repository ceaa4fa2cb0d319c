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
teach_offer =
    { $count ->
        [one] { $title } ({ $count } pregunta)
       *[other] { $title } ({ $count } preguntas)
    }
teach_practice_sheet = Fichas al azar
teach_embed_board = Insertar un tablero
teach_blank_chart = Tabla vacía
teach_marks_note = Allí se corrigen los códigos y enlaces que devuelven, y se archivan por tarea y clase.
teach_marks_open = Abrir el cuaderno de notas
teach_marks_latest = Lo último: { $title }. Entregas: { $count }.
teach_lessons = Dar una clase
teach_lesson =
    { $name ->
        [nim-sum] Vence a la máquina: el mex y la suma nim
       *[p-and-n] ¿Quién gana? Posiciones P y N
    }
teach_lesson_note =
    { $name ->
        [nim-sum] { $minutes } min · desde los { $age } años · después de la primera clase
       *[p-and-n] { $minutes } min · desde los { $age } años · diapositivas, guion y hojas para imprimir
    }
teach_slides = Abrir las diapositivas
teach_pack = Material para imprimir
teach_open_lesson = Abrir la lección
teach_no_slides = Las diapositivas vienen con el sitio completo, no con este archivo.
teach_homework = Poner deberes
teach_make_own = Crear la tuya
teach_go_on = Tu propia tarea
teach_task_note =
    { $count ->
        [one] { $count } pregunta · { $minutes } min · desde { $age } años
       *[other] { $count } preguntas · { $minutes } min · desde { $age } años
    }
teach_back = ‹ Todas las opciones
teach_class_if_wanted = Clase (opcional), como 7B
teach_questions = Qué pregunta
teach_change = Modificarla
teach_how_it_returns = No hacen falta cuentas. Cada estudiante termina con un código para enviarte, y el cuaderno de notas lo corrige.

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
projector_clicker = Un mando pasa las preguntas, y su botón de pantalla en negro muestra la respuesta.
projector_hardest = { $place } de { $length } · pregunta { $number } · { $percent } % de aciertos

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
