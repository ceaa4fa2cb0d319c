### The mark book.

## The pages

marks_empty = Todavía no hay nada. Prepara una tarea en Enseñar y pega los códigos o enlaces que te envíen.
marks_with_class = { $title } · { $class }
marks_count = entregas: { $count }
marks_nobody = Nadie la ha entregado todavía.
marks_marking = Corrigiendo…
marks_other_title = Tarea con otro título
marks_unknown = Tarea desconocida
marks_unknown_note = Estos códigos se conservan, pero su tarea no se ha visto aquí. Pega su enlace arriba para corregirlos.
marks_waiting = Sin corregir: { $names }.
marks_misfits = Sin corregir, porque las respuestas no encajan con las preguntas: { $names }.
marks_unreadable = Códigos dañados
marks_unreadable_note = No se pueden leer. Pídelos de nuevo.
marks_left_alone = Parte de este cuaderno está dañada o es de una versión más nueva. Se deja como está y no se muestra.
marks_no_name = Sin nombre
marks_namesake = { $name } ({ $number })
marks_column = { $asks }: { $board }

## Pasting

marks_paste = Pega aquí códigos, un chat o correos. Cada código va a su tarea.
marks_reading = Leyendo…
marks_added = Añadidos: { $count }.
marks_known = Ya estaban: { $count }.
marks_links = Se encontró el enlace de { $titles }.
marks_damaged = Dañados, hay que pedirlos de nuevo: { $count }.
marks_damaged_alone = «{ $code }».
marks_damaged_after = «{ $code }», después de «{ $before }».
marks_newer = Es de una versión más nueva del juego, o su comienzo está mal escrito.
marks_more_damaged = Y { $count } más.
marks_nothing_found = No se encontró ningún código.
marks_too_long = El texto ocupa más de { $most } MB, así que no se leyó. Pega solo una parte.
marks_undo = Deshacer
marks_undone = Deshecho.

## Where the marks are kept

marks_whose = ¿Es tuyo este ordenador? Hasta que lo confirmes, los nombres y las notas solo duran mientras esta pestaña esté abierta.
marks_own = Es mío: guardar las notas
marks_shared = Lo usan otras personas
marks_tab_only = Los nombres y las notas solo se guardan en esta pestaña y desaparecen al cerrarla. Guarda una copia para llevártelos.
marks_visit_only = Un tablero dentro de otra página no guarda nada. Guarda una copia antes de salir o recargar.
marks_full = El almacenamiento del navegador está lleno o bloqueado: lo último que añadiste no se guardó y se perdería al recargar. Guarda una copia ahora. Borrar una página antigua libera espacio.

## Deleting. A page is one piece of work, as one class did it.

marks_delete_page = Borrar esta página
marks_delete_page_question = ¿Borrar «{ $title }» y sus entregas ({ $count })? Puedes deshacerlo hasta que recargues o cierres la pestaña.
marks_deleted = Se borró «{ $title }».
marks_delete = Borrar el cuaderno
marks_delete_question = ¿Borrar de este navegador todas tus tareas y todas las entregas ({ $count })? Solo una copia podrá recuperarlas. Las lecciones, las estrellas y las preferencias se quedan.
marks_delete_yes = Sí, borrar

## The backup

backup_save = Guardar una copia
backup_open = Abrir una copia
backup_due = Estas notas aún no están en una copia. El navegador puede borrarlas: Safari lo hace tras siete días sin visitas.
backup_opened = La copia se añadió a lo que había. No se reemplazó nada.
backup_marks_wait = Para conservar sus notas, indica en el cuaderno de notas que este ordenador es tuyo.
backup_too_large = Ese archivo ocupa más de { $most } MB, y ninguna copia es tan grande.
backup_not_one = Ese archivo no es una copia de este juego, o se volvió a guardar en otro formato.
backup_newer = Esa copia es de una versión más nueva del juego.
backup_damaged = Esa copia está dañada: le falta una parte o fue modificada.
backup_nothing_changed = Aquí no se cambió nada.

## The table and its downloads

results_excel = Descargar para Excel
results_percent = { $percent } %
results_more = Mostrar más ({ $shown } de { $rows })
results_mended = Una nota con * corresponde al tablero tal como era antes de cambiarlo.
results_mended_column = Respondida antes del cambio
results_trust = Los códigos sirven para las tareas de casa. No frenan a quien se empeñe en hacer trampa.
results_name = Nombre
results_attempt = Intento
results_score = Puntos
results_out_of = Máximo
results_mark_column = Pregunta { $number }
results_mistake_column = Error en la { $number }
results_right = Aciertos
results_scored = { $score } de { $length }
results_attempt_number = intento { $number }
results_later = Los totales cuentan el intento más antiguo de cada estudiante.
results_removed = Ya no están en la tarea, así que van al final: { $numbers }.
results_renamed = { $names } vienen del mismo navegador y pueden ser la misma persona. Los totales solo cuentan la primera entrega.
results_hardest = La pregunta { $number } fue la más difícil.
results_took =
    { $count ->
        [one] { $count } estudiante derribó { $places }.
       *[other] { $count } estudiantes derribaron { $places }.
    }
results_answered =
    { $count ->
        [one] { $count } estudiante respondió «{ $answer }».
       *[other] { $count } estudiantes respondieron «{ $answer }».
    }
results_project = Repasar las más difíciles
results_download = Descargar como CSV
mistake_move = derribó { $places }
mistake_side =
    { $side ->
       *[first] empezar
        [second] no empezar
    }
