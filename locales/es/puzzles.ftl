puzzle_chapter =
    { $chapter ->
       *[one-row] Una fila
        [copying] El imitador
        [idle-rows] Filas que no importan
        [cancelling] Filas que se anulan
        [three-rows] Tres filas
        [ring] ¿Quién empieza el anillo?
        [long-boards] Tableros largos
        [other-games] Reglas nuevas
    }
puzzle_chapter_heading = { $number } · { $title }
puzzle_chapter_stars = ★ { $earned } de { $most }
puzzle_today = El reto de hoy
puzzle_week = Esta semana
puzzle_week_note = Un reto nuevo cada día.
puzzle_weekday =
    { $day ->
       *[0] Hoy
        [1] lun
        [2] mar
        [3] mié
        [4] jue
        [5] vie
        [6] sáb
        [7] dom
    }
puzzle_go_on =
    { $number ->
       *[other] Seguir
        [1] Empezar
    }
puzzle_listed =
    { $stars ->
        [0] Reto { $number }
        [one] Reto { $number }: { $stars } estrella
       *[other] Reto { $number }: { $stars } estrellas
    }
puzzle_stars =
    { $stars ->
        [1] ★☆☆
        [2] ★★☆
       *[3] ★★★
    }

puzzle_title = Reto { $number } · { $chapter }
puzzle_day_title = Reto del { $date }
puzzle_task = Descubre cómo hacer la última jugada.
puzzle_choose_side = Solo un bando puede ganar este anillo. Elige y gana.
puzzle_who_starts = ¿Quién empieza?
puzzle_theme =
    { $chapter ->
       *[one-row] Los bolos seguidos forman una fila.
        [copying] Con dos filas iguales, puedes copiar.
        [idle-rows] Algunas filas, como la de 5, no cambian nada.
        [cancelling] Filas distintas pueden anularse, como 2 y 3.
        [three-rows] Tres filas pueden anularse, como 2, 4 y 6.
        [ring] La primera jugada deja una sola fila.
        [long-boards] Divídelos en filas que conozcas.
    }
puzzle_hopeless = No puedes ganar
puzzle_wrong_side = Este anillo lo gana el otro bando. Vuelve y elige de nuevo.
puzzle_lost =
    { $reason ->
        [nothing] Tu jugada le permitió a la máquina hacer la última.
        [copy] Una jugada tuya le permitió a la máquina dejar filas iguales y copiarte.
        [two-moves] Una jugada tuya le permitió a la máquina dejar una fila que dura dos jugadas: la tuya y luego la suya.
        [one-each] Una jugada tuya le permitió a la máquina dejar una jugada para ti y otra para ella.
        [cancel] Una jugada tuya le permitió a la máquina dejar filas que se anulan.
       *[other] Una jugada tuya le dio a la máquina respuesta para todo.
    }
puzzle_go_back = Volver y reintentar
puzzle_all = Todos los retos
puzzle_start_over = Reiniciar
puzzle_replay = Repetir
puzzle_next = Siguiente reto
puzzle_earned =
    { $stars ->
        [1] Una estrella: con pistas
        [2] Dos estrellas: con varios intentos
       *[3] Tres estrellas: a la primera, sin pistas
    }
puzzle_earned_again = Tres estrellas: esta vez sin pistas ni reintentos
puzzle_kept = Conservas las estrellas de tu victoria anterior
puzzle_result = Kayles de Dawson { $date } { $stars }
puzzle_result_name = Tu resultado
puzzle_copy_result = Copiar resultado

moral =
    { $reason ->
        [nothing] Tu jugada dejó a la máquina sin nada que derribar.
        [copy] Tu primera jugada dejó dos filas iguales, así que podías copiar.
        [two-moves] Tu primera jugada dejó una fila de { $lengths }, que siempre dura dos jugadas: la de tu rival y luego la tuya.
        [idle] Tu primera jugada dejó una fila de { $lengths }, donde toda jugada tiene respuesta.
        [one-each] Tu primera jugada dejó filas de { $lengths }: una jugada para tu rival y otra para ti.
        [cancel] Tu primera jugada dejó filas de { $lengths }, que se anulan como las filas iguales.
        [several] Tu primera jugada dejó filas de { $lengths }, que se anulan entre todas.
        [pairs] Tu primera jugada dejó filas de { $lengths }: cada una tiene su gemela, así que podías copiar.
        [pairs-and-two-moves] Tu primera jugada dejó filas de { $lengths }: toda fila sin gemela donde copiar dura exactamente dos jugadas.
       *[mixed] Tu primera jugada dejó filas de { $lengths }, donde toda jugada tiene respuesta.
    }
moral_second = A quien empieza un anillo de { $size } se le puede ganar, así que dejaste empezar a la máquina.
moral_misere =
    { $form ->
        [row] Tu primera jugada dejó una fila de { $lengths }, y desde ahí podías obligar a la máquina a hacer la última.
       *[rows] Tu primera jugada dejó filas de { $lengths }, y desde ahí podías obligar a la máquina a hacer la última.
    }
