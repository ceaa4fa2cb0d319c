play_new_game = Autre partie
play_undo = Annuler
play_redo = Rétablir
play_restart = Rejouer
play_computer_starts = Laisser l’ordi commencer
play_size = Nombre de places
play_fewer = Moins de places
play_more = Plus de places
play_choose_board = Choisis un plateau pour commencer
play_send_move = Envoyer ce coup
play_same_board = Même plateau
play_full_circle = Anneau complet
play_fresh_deal = Nouveau tirage
play_deal_again = Autre tirage
play_analysis = Analyse
play_skittles =
    { $size ->
        [one] quille
       *[other] quilles
    }
play_places =
    { $size ->
        [one] place
       *[other] places
    }
play_moves = Liste des coups
play_listed_move =
    { $player ->
       *[you] Toi { $notation }
        [computer] Ordi { $notation }
        [first] Joueur 1 { $notation }
        [second] Joueur 2 { $notation }
    }
rings_caption = Qui commence peut gagner chacun de ces anneaux.
rings_name = Anneaux gagnés : { $won }. À gagner maintenant : l’anneau de { $size }.

set_up = Créer un plateau
set_up_headline = Création
set_up_how = Clique ou appuie sur une place pour poser ou enlever sa quille, ou tape un plateau comme rows-6-4-9.
set_up_notation = Plateau
set_up_done = Jouer ce plateau

hint_title = Indice
hint_hopeless = Aucun coup ne gagne ici.
hint_ring = Tu peux gagner. Un anneau est pareil partout : commence où tu veux.
hint_ring_how_many = Tu peux gagner. Sur un anneau, peu importe où tu commences : c’est le nombre renversé qui compte.
hint_row = Tu peux gagner avec un coup dans la rangée qui brille.
hint_can_win = Tu peux gagner.
hint_clear = Peux-tu finir cette rangée en un coup ?
hint_aim =
    { $reason ->
        [nothing] Peux-tu ne laisser aucun coup ?
        [copy] Peux-tu laisser des rangées égales, pour copier ?
        [two-moves] Peux-tu laisser une rangée qui dure toujours deux coups ?
        [idle] Peux-tu laisser une longue rangée où chaque coup a sa réponse ?
        [one-each] Peux-tu laisser deux rangées qui durent un coup chacune ?
        [cancel] Peux-tu laisser deux rangées qui s’annulent ?
       *[several] Peux-tu laisser trois rangées ou plus qui s’annulent ?
    }
hint_move = Renverse { $places }.
hint_sum = La somme de Nim vaut { $sum }.
hint_numbers = Nombres

idea_group =
    { $reason ->
        [copy] Les rangées { $letter } sont égales : un coup dans l’une peut être copié dans l’autre.
        [two-moves] La rangée { $letter } dure toujours deux coups, un par joueur.
        [idle] Chaque coup dans la rangée { $letter } y a sa réponse.
        [one-each] Les rangées { $letter } durent un coup chacune.
        [cancel] Les rangées { $letter } s’annulent, comme des rangées égales.
       *[several] Les rangées { $letter } s’annulent toutes ensemble.
    }
idea_many = Tout coup dans une rangée a sa réponse dans une rangée de même lettre.
idea_spoilt =
    { $form ->
        [copy] Les rangées { $letter } étaient égales avant son coup : tu peux le copier.
        [row] Tu peux répondre à son coup dans ce qui reste de la rangée { $letter }.
       *[rows] Les rangées { $letter } s’annulaient avant son coup. Tu peux les faire s’annuler à nouveau.
    }

why_title = Pourquoi ?
why_no_way = Il a une réponse à tous tes coups.
why_missed = Il s’est trompé. Maintenant, tu peux gagner !
why_was_stuck = Tu ne lui as laissé aucun bon coup : tu peux encore gagner.
why_found_p = Il a trouvé un coup qui te laisse une position P.
why_missed_p = Il pouvait te laisser une position P, mais il s’est trompé. Maintenant, tu peux gagner.
why_was_left_p = Tu lui as laissé une position P, donc tous ses coups perdent. Si tu joues bien, l’ordinateur perdra.
why_moves_alike = Dans un anneau complet, tous les coups se valent.
why_places_alike = Dans un anneau complet, toutes les places se valent.
why_rows_were_worth =
    { $count ->
        [1] La rangée valait { $values }.
       *[other] Les rangées valaient { $values }.
    }
why_sum_was = La somme de Nim des { $count } rangées valait { $sum }.
why_in_row =
    { $form ->
        [nothing] Il a pris toute la rangée de { $length }, donc la somme de Nim est { $sum }.
        [row] Il a réduit la rangée de { $length } à { $lengths }, qui vaut { $values }, donc la somme de Nim est { $sum }.
       *[rows] Il a coupé la rangée de { $length } en { $lengths }, qui valent { $values }, donc la somme de Nim est { $sum }.
    }
why_in_ring =
    { $form ->
        [nothing] Il a pris tout l’anneau, donc la somme de Nim est { $sum }.
       *[row] Il a laissé une rangée de { $lengths }, qui vaut { $values }, donc la somme de Nim est { $sum }.
    }
why_mistake = C’était une erreur : il pouvait laisser 0. Maintenant, tu peux gagner.
why_lost = Si tu joues bien, l’ordinateur perdra : aucun coup ne laissait 0.
why_hardest = Il a choisi le coup qui te complique le plus la tâche.

result_title = Résultat
result_beat =
    { $opponent ->
       *[perfect] Tu as battu un ordi qui ne rate jamais.
        [medium] Tu as battu l’adversaire moyen.
        [easy] Tu as battu l’adversaire facile.
    }
result_next_ring = Essaie un anneau de { $size }
result_retry = Rejouer le coup qui a fait perdre
result_swap_friends = Inverser les rôles : même plateau
result_swap_to_computer = Inverser : l’ordi commence
result_swap_to_you = Inverser : tu commences
result_puzzles = Essayer les défis
result_chapter = Défis : { $title }
result_lesson = Leçon : { $title }
result_harder =
    { $opponent ->
       *[perfect] Essayer plus fort : ordi parfait
        [medium] Essayer plus fort : ordi moyen
    }
result_easier =
    { $opponent ->
       *[medium] Essayer moins fort : ordi moyen
        [easy] Essayer moins fort : ordi facile
    }
tally_opponent_changed = L’adversaire a changé pendant la partie.
tally_undos = Annulations : { $undos }.
tally_hints = Indices : { $hints }.
tally_analysed = Aide : analyse ou « Pourquoi ? ».
tally_unaided = Sans indice ni annulation !

review_title = Qui gagnait après chaque coup
review_headline =
    { $number ->
        [0] Le début
       *[other] Coup { $number }
    }
review_moment =
    { $when }
    { $leader }
review_start = Début
review_slip = { $number } ✗
review_leader =
    { $player ->
       *[you] Toi
        [computer] Ordi
        [first] J1
        [second] J2
    }
review_at_start =
    { $player ->
       *[you] Au début, tu pouvais gagner.
        [computer] Au début, l’ordi pouvait gagner.
        [first] Au début, le joueur 1 pouvait gagner.
        [second] Au début, le joueur 2 pouvait gagner.
    }
review_after_move =
    { $player ->
       *[you] Après le coup { $number }, tu pouvais gagner.
        [computer] Après le coup { $number }, l’ordi pouvait gagner.
        [first] Après le coup { $number }, le joueur 1 pouvait gagner.
        [second] Après le coup { $number }, le joueur 2 pouvait gagner.
    }
review_thrown_away = Ce coup a gâché une victoire.
review_you_slipped = Au ✗, la victoire t’a échappé.
review_a_player_slipped = Au ✗, un joueur a gâché une victoire.

retry_title = Réessayer ce coup
retry_progress = { $number } sur { $length }
retry_say =
    { $player ->
       *[you] Au coup { $number }, tu as pris { $places } et laissé filer la victoire.
        [first] Au coup { $number }, le joueur 1 a pris { $places } et laissé filer la victoire.
        [second] Au coup { $number }, le joueur 2 a pris { $places } et laissé filer la victoire.
    }
retry_task = Trouve un coup gagnant.
retry_play_on = Continuer d’ici
retry_leave = Retour au jeu

replay_counter =
    { $number ->
        [0] Le début
       *[other] Coup { $number } sur { $length }
    }
replay_back = Coup précédent
replay_forward = Coup suivant
replay_play_on = Jouer à partir d’ici
replay_return = Retour au pas à pas
replay_first_to_move = C’est au premier joueur de jouer.
replay_took =
    { $player ->
       *[first] Le premier joueur renverse { $places }.
        [second] Le second joueur renverse { $places }.
    }
replay_won =
    { $player ->
       *[first] Il ne reste aucun coup, et le premier joueur gagne.
        [second] Il ne reste aucun coup, et le second joueur gagne.
    }
