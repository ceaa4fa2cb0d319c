puzzle_chapter =
    { $chapter ->
       *[one-row] Une rangée
        [copying] Le miroir
        [idle-rows] Des rangées sans effet
        [cancelling] Des rangées qui s’annulent
        [three-rows] Trois rangées
        [ring] Qui commence l’anneau ?
        [long-boards] Longs plateaux
        [other-games] Nouvelles règles
    }
puzzle_chapter_heading = { $number } · { $title }
puzzle_chapter_stars = ★ { $earned } sur { $most }
puzzle_today = Défi du jour
puzzle_week = Cette semaine
puzzle_week_note = Un nouveau défi chaque jour.
puzzle_weekday =
    { $day ->
       *[0] Auj.
        [1] lun.
        [2] mar.
        [3] mer.
        [4] jeu.
        [5] ven.
        [6] sam.
        [7] dim.
    }
puzzle_go_on =
    { $number ->
       *[other] Continuer
        [1] Commencer
    }
puzzle_listed =
    { $stars ->
        [0] Défi { $number }
        [one] Défi { $number } : { $stars } étoile
       *[other] Défi { $number } : { $stars } étoiles
    }
puzzle_stars =
    { $stars ->
        [1] ★☆☆
        [2] ★★☆
       *[3] ★★★
    }

puzzle_title = Défi { $number } · { $chapter }
puzzle_day_title = Défi du { $date }
puzzle_task = Trouve comment jouer le dernier coup.
puzzle_choose_side = Un seul camp peut gagner cet anneau. Choisis-le, puis gagne.
puzzle_who_starts = Qui commence ?
puzzle_theme =
    { $chapter ->
       *[one-row] Des quilles côte à côte forment une rangée.
        [copying] Avec deux rangées égales, tu peux copier.
        [idle-rows] Certaines rangées, comme celle de 5, ne changent rien.
        [cancelling] Des rangées différentes peuvent s’annuler, comme 2 et 3.
        [three-rows] Trois rangées peuvent s’annuler, comme 2, 4 et 6.
        [ring] Le premier coup laisse une seule rangée.
        [long-boards] Coupe-les en rangées que tu connais.
    }
puzzle_hopeless = Victoire impossible
puzzle_wrong_side = C’est l’autre camp qui gagne cet anneau. Reviens en arrière et choisis-le.
puzzle_lost =
    { $reason ->
        [nothing] Ton coup a permis à l’ordinateur de jouer le dernier.
        [copy] Un de tes coups a permis à l’ordinateur de laisser des rangées égales et de te copier.
        [two-moves] Un de tes coups a permis à l’ordinateur de laisser une rangée qui dure deux coups : le tien, puis le sien.
        [one-each] Un de tes coups a permis à l’ordinateur de laisser un coup pour toi et un pour lui.
        [cancel] Un de tes coups a permis à l’ordinateur de laisser des rangées qui s’annulent.
       *[other] Après un de tes coups, l’ordinateur avait réponse à tout.
    }
puzzle_go_back = Revenir et réessayer
puzzle_all = Les défis
puzzle_start_over = Recommencer
puzzle_replay = Rejouer
puzzle_next = Défi suivant
puzzle_earned =
    { $stars ->
        [1] Une étoile : réussi avec des indices
        [2] Deux étoiles : réussi en plusieurs essais
       *[3] Trois étoiles : premier essai, sans indice
    }
puzzle_earned_again = Trois étoiles : sans indice ni reprise cette fois
puzzle_kept = Tu gardes les étoiles de ta victoire précédente
puzzle_result = Kayles de Dawson { $date } { $stars }
puzzle_result_name = Ton résultat
puzzle_copy_result = Copier le résultat

moral =
    { $reason ->
        [nothing] Après ton coup, l’ordinateur ne pouvait plus jouer.
        [copy] Ton premier coup a laissé deux rangées égales : tu pouvais donc copier.
        [two-moves] Ton premier coup a laissé une rangée de { $lengths }, qui dure toujours deux coups : celui de l’adversaire, puis le tien.
        [idle] Ton premier coup a laissé une rangée de { $lengths }, où chaque coup a sa réponse.
        [one-each] Ton premier coup a laissé des rangées de { $lengths } : un coup pour l’adversaire, un pour toi.
        [cancel] Ton premier coup a laissé des rangées de { $lengths }, qui s’annulent comme des rangées égales.
        [several] Ton premier coup a laissé des rangées de { $lengths }, qui s’annulent toutes ensemble.
        [pairs] Ton premier coup a laissé des rangées de { $lengths } : chacune a sa jumelle, tu pouvais donc copier.
        [pairs-and-two-moves] Ton premier coup a laissé des rangées de { $lengths } : toute rangée sans jumelle à copier dure exactement deux coups.
       *[mixed] Ton premier coup a laissé des rangées de { $lengths }, où chaque coup a sa réponse.
    }
moral_second = Sur un anneau de { $size }, on peut battre celui qui commence : tu as donc laissé l’ordinateur commencer.
moral_misere =
    { $form ->
        [row] Ton premier coup a laissé une rangée de { $lengths } : de là, tu pouvais forcer l’ordinateur à jouer en dernier.
       *[rows] Ton premier coup a laissé des rangées de { $lengths } : de là, tu pouvais forcer l’ordinateur à jouer en dernier.
    }
