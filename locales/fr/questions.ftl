question_right = ✓ Oui.
question_wrong = ✗ Pas tout à fait.
question_unknown = ?
question_next = Suivant
question_back = Étape précédente
question_another = En voici un autre.
question_take_back = Annuler ce coup
question_put_back = Les remettre
question_crib = Valeurs des rangées
question_crib_entry = Une rangée de { $length } vaut { $value }
trying_invitation = Essaie des coups ici, pour les deux joueurs.
trying_turn =
    { $player ->
       *[first] Joue de nouveau pour le premier joueur.
        [second] Joue maintenant pour le second joueur.
    }
trying_winner =
    { $player ->
       *[first] Comme ça, le premier joueur gagne.
        [second] Comme ça, le second joueur gagne.
    }

outcome_prompt = Est-ce une position P ou une position N ?
outcome_plain_prompt = C’est à toi. Tu gagnes ou tu perds ?
outcome_key = Position { $outcome }.
outcome_on_paper = P ou N ? ______
outcome_choice =
    { $outcome ->
       *[P] P : celui qui joue perd
        [N] N : celui qui joue gagne
    }
outcome_plain_choice =
    { $outcome ->
       *[P] Je perds
        [N] Je gagne
    }

value_prompt = Que vaut ce plateau ?
value_it_is = Il vaut { $value }.
value_key = Valeur : { $value }.
value_on_paper = Valeur de Grundy ? ______
value_pieces_left = Le total des morceaux sans jumeau est { $value }.
value_ordinary_adding = Ça, c’est l’addition habituelle. Ici, deux morceaux égaux s’annulent.
value_break_up = Décompose les valeurs.
value_broken_up = { $value } = { $pieces }.
value_cross_out = Barre les jumeaux, et additionne ce qui reste.
value_smaller_is_missing = Aucun coup ne laisse un plateau qui vaut { $given }, mais un nombre plus petit manque aussi. Pars de 0.
value_is_an_option =
    { $form ->
        [nothing] Prendre { $places } ne laisse aucun coup, ce qui vaut { $given }.
        [row] Prendre { $places } laisse une rangée de { $lengths }, qui vaut { $given }.
       *[rows] Prendre { $places } laisse des rangées de { $lengths }, ce qui vaut { $given }.
    }
value_never_the_same = Un plateau n’a jamais la même valeur qu’un plateau atteint en un coup.

move_prompt = Trouve un coup gagnant, et joue-le.
move_on_paper = Barre un coup gagnant.
move_key =
    { $count ->
        [1] Seul le coup { $moves } gagne.
       *[other] Chacun des coups { $moves } gagne.
    }

side_prompt = Joues-tu en premier ou en second ? Choisis, puis prouve-le en gagnant.
side_for_a_class = Jouerais-tu en premier ou en second ?
side_on_paper = Jouer en premier ou en second ? ______
side_choice =
    { $side ->
       *[first] Je joue en premier
        [second] Je joue en second
    }
side_go =
    { $side ->
       *[first] Joue en premier.
        [second] Joue en second.
    }
side_prove_it =
    { $side ->
       *[first] Tu as choisi de jouer en premier. Gagne pour prouver que tu as raison.
        [second] Tu as choisi de jouer en second. Gagne pour prouver que tu as raison.
    }
side_key =
    { $side ->
       *[first] En premier.
        [second] En second.
    }

win_prompt = Bats l’ordinateur parfait.
win_for_a_class = Qui commence peut gagner. Montre comment.
win_on_paper = Tu commences, et tu peux gagner. Barre ton premier coup.
win_thrown_away = Ce coup a offert une réponse gagnante à l’ordinateur.
win_won = Tu as battu l’ordinateur parfait.

count_prompt = Combien y a-t-il de coups différents ?
count_more = Il y en a davantage : les voici. N’oublie pas que la place { $last } est voisine de la place 1.
count_fewer = Il y en a moins : les voici. Deux quilles séparées par une place vide ne sont pas voisines.
count_listed = Les coups sont { $moves }.

explain_leaves =
    { $form ->
        [nothing] Prendre { $places } ne laisse aucun coup à l’adversaire.
        [nothing-misere] Prendre { $places } ne laisse aucun coup à l’adversaire, qui gagne donc.
        [row] Prendre { $places } laisse une rangée de { $lengths }.
       *[rows] Prendre { $places } laisse des rangées de { $lengths }.
        [row-trap] Prendre { $places } laisse une rangée de { $lengths }, où l’adversaire perd quoi qu’il fasse.
        [rows-trap] Prendre { $places } laisse des rangées de { $lengths }, où l’adversaire perd quoi qu’il fasse.
        [row-P] Prendre { $places } laisse une rangée de { $lengths }, une position P.
        [rows-P] Prendre { $places } laisse des rangées de { $lengths }, une position P.
        [row-N] Prendre { $places } laisse une rangée de { $lengths }, une position N.
        [rows-N] Prendre { $places } laisse des rangées de { $lengths }, une position N.
        [row-worth] Prendre { $places } laisse une rangée de { $lengths }, qui vaut { $sum }.
        [rows-worth] Prendre { $places } laisse des rangées de { $lengths }, ce qui vaut { $sum }.
    }
explain_winning_move =
    { $form ->
        [nothing] Prendre { $places } est un coup gagnant : il ne laisse aucun coup à l’adversaire.
        [row-trap] Prendre { $places } est un coup gagnant : il laisse une rangée de { $lengths }, où l’adversaire perd quoi qu’il fasse.
       *[rows-trap] Prendre { $places } est un coup gagnant : il laisse des rangées de { $lengths }, où l’adversaire perd quoi qu’il fasse.
        [row-P] Prendre { $places } est un coup gagnant : il laisse une rangée de { $lengths }, une position P.
        [rows-P] Prendre { $places } est un coup gagnant : il laisse des rangées de { $lengths }, une position P.
        [row-worth] Prendre { $places } est un coup gagnant : il laisse une rangée de { $lengths }, qui vaut { $sum }.
        [rows-worth] Prendre { $places } est un coup gagnant : il laisse des rangées de { $lengths }, ce qui vaut { $sum }.
    }
explain_every_move =
    { $form ->
        [nothing-misere] Quel que soit le coup, l’adversaire ne peut plus jouer, et il gagne donc.
        [row-N] Chaque coup laisse une rangée de { $lengths }, une position N.
       *[rows-N] Chaque coup laisse des rangées de { $lengths }, une position N.
        [row-worth] Chaque coup laisse une rangée de { $lengths }, qui vaut { $sum }. Ce n’est pas 0, donc l’adversaire peut gagner.
        [rows-worth] Chaque coup laisse des rangées de { $lengths }, ce qui vaut { $sum }. Ce n’est pas 0, donc l’adversaire peut gagner.
    }
explain_worth_zero =
    { $form ->
        [row] C’est une rangée de { $lengths }, qui vaut { $sum }.
       *[rows] Ce sont des rangées de { $lengths }, ce qui vaut { $sum }.
    }
explain_worth_more =
    { $form ->
        [row] C’est une rangée de { $lengths }, qui vaut { $sum }, et non 0.
       *[rows] Ce sont des rangées de { $lengths }, ce qui vaut { $sum }, et non 0.
    }
explain_reply = L’adversaire peut alors gagner en prenant { $places }.
explain_some_reply = L’adversaire peut alors gagner.
explain_no_move = Il n’y a aucun coup à jouer.
explain_all_alike = Ici, tous les coups se valent.
explain_refuted = Après { $places }, l’autre gagne avec { $reply }.
explain_others_alike = Les autres coups sont pareils.
explain_no_other = Il n’y a pas d’autre coup.
explain_every_move_loses = Chaque coup permet à l’adversaire de gagner. Voici un exemple.
explain_so_the_mover =
    { $outcome ->
       *[P] Donc celui qui doit jouer perd.
        [N] Donc celui qui doit jouer gagne.
    }
explain_so_it_is =
    { $outcome ->
       *[P] C’est donc une position P.
        [N] C’est donc une position N.
    }
