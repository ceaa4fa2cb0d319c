window_title = { $part } · { $game }
header_menu = Menú
full_screen = Pantalla completa
dialog_close = Cerrar
problems_dismiss = Descartar
copy_done = Copiado.
copy_refused = Aquí no se permite usar el portapapeles. El texto está seleccionado: cópialo tú.

settings_title = Ajustes
settings_kept = Este navegador guarda tus lecciones, estrellas y prácticas, y tu tema, filas, ritmo, sonido, idioma y rival. El juego, el final y el análisis van en el enlace.
settings_kept_unreadable = Lo que guardó este navegador está dañado o es de una versión más nueva. Se deja como está, así que puede que no se guarde tu trabajo nuevo.
settings_forget = Borrar preferencias y progreso
settings_forget_question = ¿Borrar de este navegador todas las lecciones, estrellas, tareas empezadas y preferencias? Solo una copia podrá recuperarlas. Las tareas y el cuaderno de notas de tu profe se quedan.
settings_game_restarted = La partida de Jugar empezó de nuevo con las reglas nuevas. Deshacer, en Jugar, recupera la anterior.
settings_forget_no = Conservar
settings_forget_yes = Sí, borrar

refused_save = Este navegador no permitió guardar tu trabajo. Durará hasta que recargues o cierres la página.
refused_course = Tu aula virtual no recibe resultados desde aquí. Aun así puedes terminar y entregar un código. No cierres esta página hasta entonces.
refused_print = En este marco no se permite imprimir. Copia el enlace de Enviar en una pestaña nueva e imprime allí.
refused_download = No se pudo crear el archivo. Comprueba la conexión o vuelve a elegir qué guardar.
refused_language = No se pudo cargar ese idioma. Comprueba la conexión y elígelo otra vez.
download_in_frame = Si no se guardó ningún archivo, este marco bloquea las descargas. Copia el enlace de Enviar en una pestaña nueva y descárgalo allí.

share_title = Enviar
share_more = Más opciones
share_start = El tablero inicial
share_game = Esta partida
share_board = Este enlace abre este tablero, listo para jugar.
share_as_it_stands = Este enlace abre la partida tal como está.
share_turn =
    { $player ->
       *[first] Este enlace muestra la jugada en { $places }, y que es el turno del jugador 1.
        [second] Este enlace muestra la jugada en { $places }, y que es el turno del jugador 2.
    }
share_puzzle = Este enlace abre el reto, o la lista de retos, que estabas viendo.
share_lesson = Este enlace abre la lección, o la lista, que estabas viendo.
share_practice = Quienes abran este enlace recibirán las mismas preguntas.
share_table = Este enlace abre la tabla tal como la dejaste.
share_task = Quienes abran este enlace recibirán esta tarea y entregarán un código al final.
share_teach = Este enlace abre Enseñar. Para compartir una tarea, añade antes una pregunta.
share_lock = Bloquear el análisis
share_lock_note = El bloqueo quita las pistas, el análisis y la tabla. Se basa en la confianza: se deshace editando el enlace.
share_language = Abrir siempre en español
share_language_note = Si no, cada persona lo verá en el idioma de su navegador.
share_local = Esta dirección solo se abre en este equipo. Para compartir el juego, descárgalo en un archivo o publícalo en un sitio web.
share_link = Enlace
share_copy_link = Copiar enlace
share_send_link = Enviar enlace
share_copied = Copiado. Pégalo en un mensaje.
share_not_sent = Aquí no se puede enviar ni copiar. Selecciona el enlace y cópialo tú.
share_qr = Código QR del enlace
share_qr_too_long = Este enlace es demasiado largo para un código QR.
share_no_page = Esta copia no tiene una dirección pública que enlazar. Envía la notación, o el juego entero en un solo archivo.
share_notation = Notación
share_copy_notation = Copiar notación
share_download = Descargar en un archivo
share_picture = Imagen
share_save_svg = Guardar SVG
share_save_png = Guardar PNG

embed_open = Insertar en una web
embed_leave = Enviar mejor un enlace
embed_label = Nombre para lectores de pantalla
embed_asks = Pregunta
embed_colours = Colores, para la etiqueta
embed_colour =
    { $part ->
       *[felt] Tapete
        [frame] Borde
        [lane] Carriles
        [skittle] Bolos
        [label] Rótulos
    }
embed_tag = Etiqueta
embed_tag_title = Etiqueta: para un sitio que admite scripts
embed_copy_tag = Copiar etiqueta
embed_iframe = Iframe
embed_iframe_title = Iframe: para uno que no los admite
embed_copy_iframe = Copiar iframe
embed_address = Dirección
embed_address_title = Dirección: para un simple enlace
embed_copy_address = Copiar dirección
embed_download = Descargar con estos ajustes
embed_preview = Vista previa
embed_who_wins =
    { $player ->
       *[you] Con juego perfecto, en este tablero gana quien visita tu página.
        [computer] Con juego perfecto, en este tablero gana la máquina.
        [first] Con juego perfecto, en este tablero gana el jugador 1.
        [second] Con juego perfecto, en este tablero gana el jugador 2.
    }
embed_title = Kayles de Dawson
embed_fallback = { $title }: este tablero necesita JavaScript.
embed_kind =
    { $kind ->
       *[game] Una partida
        [question] Una pregunta
        [replay] Una repetición
        [figure] Una figura
    }
embed_recording = Juega aquí por los dos
embed_caption =
    { $number ->
        [0] Texto del inicio, en la etiqueta
       *[other] Texto de la jugada { $number }, en la etiqueta
    }
embed_marks = Señalar, como en 3,9-10

about_title = Acerca del juego
about_rules_title = Las reglas
about_rules = Los bolos están en casillas numeradas alrededor de un círculo. Dos jugadores se turnan. Una jugada derriba dos bolos que estén uno al lado del otro, y la última casilla es vecina de la primera. Gana quien hace la última jugada.
about_controls = Haz clic o toca en el hueco entre dos bolos, o elige un bolo y luego su vecino. Con el teclado, las flechas recorren las jugadas y Enter hace la elegida. Las teclas + y − cambian el número de casillas.
about_history_title = De dónde viene
about_history = Henry Dudeney ideó un acertijo de derribar bolos y lo llamó Kayles. En la década de 1930, T. R. Dawson planteó otro con dos líneas de peones, que hoy se llama Ajedrez de Dawson. Este juego, primo de ambos, recibió su nombre más tarde. En 1956, Richard Guy y Cedric Smith asignaron a cada fila un número, su valor de Grundy, y demostraron que esos números acaban repitiéndose cada 34.
about_values = Este juego tiene los valores del Ajedrez de Dawson, desplazados un lugar: una fila de n + 1 bolos vale aquí lo mismo que una de n allí. La máquina juega a partir de esos valores. La idea de jugar en círculo viene del applet de Alexander Bogomolny en Cut the Knot.
about_variants_title = Otras formas de jugar
about_variants = En Ajustes hay dos juegos hermanos. En Kayles derribas un bolo o dos vecinos. En el Ajedrez de Dawson, un bolo cae junto con sus vecinos en pie. En todos se puede jugar a que la última jugada pierda, como propuso Dawson al principio. Es la llamada versión misère.
about_reading_title = Para leer más
about_winning_ways = Elwyn Berlekamp, John Conway y Richard Guy, Winning Ways for Your Mathematical Plays, volumen 1.
about_fair_game = Richard Guy, Fair Game: How to Play Impartial Combinatorial Games.
