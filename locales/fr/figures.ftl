graph_name = Graphe du jeu
graph_end = Aucun coup
graph_prompt = Suis les flèches allumées. Le plateau de gauche est-il P ou N ?
graph_value_prompt = Quel est le plus petit nombre que les flèches allumées n’atteignent pas ?
graph_why =
    { $outcome ->
       *[P] Tous les coups mènent à un N, où l’adversaire peut gagner. C’est donc P.
        [N] Un coup mène à un P, où l’adversaire perd. C’est donc N.
    }
graph_why_end =
    { $outcome ->
       *[P] S’il ne reste aucun coup, celui qui doit jouer a perdu. C’est P.
        [N] S’il ne reste aucun coup, l’adversaire a joué le dernier, et il a perdu. C’est N.
    }
graph_reaches = La flèche allumée mène à un plateau qui vaut { $given }, donc { $given } ne manque pas.

graph_position =
    { $form ->
        [nothing] aucun coup possible
        [ring] un anneau de { $lengths }
        [row] une rangée de { $lengths }
       *[rows] des rangées de { $lengths }
    }
graph_asked = { $position } (à marquer)
graph_outcome = { $position } ({ $outcome })
graph_value = { $position } (valeur { $value })
graph_moves =
    { $count ->
        [0] Plateau : { $position }.
       *[other] Depuis { $position }, les coups mènent à : { $targets }.
    }

boxes_prompt = Essaie chaque type de coup. Quelle est la première boîte qu’aucun coup n’atteint ?
boxes_tried =
    { $form ->
        [nothing] fini
        [row] rangée { $lengths }
       *[rows] rangées { $lengths }
    }
boxes_empty = ✓
boxes_wrong = ✗
boxes_box =
    { $count ->
        [0] Boîte { $value } : vide
       *[other] Boîte { $value } : { $boards }
    }
boxes_leaves =
    { $form ->
        [nothing] Il ne reste aucun coup : valeur { $sum }.
        [row] Il reste une rangée de { $lengths } : valeur { $sum }.
       *[rows] Il reste des rangées de { $lengths } : valeur { $sum }.
    }
boxes_cancel = Il reste des rangées de { $lengths }. Leurs valeurs, { $values }, s’annulent : cela fait 0.
boxes_to_find =
    { $count ->
        [0] Tu as trouvé tous les types de coup. Choisis une boîte.
        [one] Il reste { $count } type de coup à trouver.
       *[other] Il reste { $count } types de coup à trouver.
    }
boxes_too_soon = Appuie entre deux quilles pour essayer un coup.
boxes_worth = Une rangée de { $length } vaut donc { $value }.
boxes_not_empty = Un coup est tombé dans la boîte { $given } : elle n’est pas vide.
boxes_not_first = La boîte { $given } est vide, mais une autre l’est avant elle. Pars de 0.

pieces_prompt = Barre tous les jumeaux. Quel est le total des morceaux qui restent ?
pieces_title = Morceaux
pieces_left = Reste
pieces_refused = ≠{ "\u00A0" }{ $value }
pieces_none = rien
pieces_row = { $letter } : rangée de { $length }
pieces_piece =
    { $state ->
       *[whole] Le { $piece } de la rangée { $letter }
        [crossed] Le { $piece } de la rangée { $letter }, barré
    }
pieces_pick_twin = Touche un autre { $piece }.
pieces_no_twin = Ce { $piece } n’a pas de jumeau, donc il reste. Cherche deux morceaux égaux.
pieces_more_twins = Il y a encore des jumeaux à barrer.
pieces_add_up = Plus de jumeaux. Quel est le total des autres morceaux ?
pieces_only_left = N’additionne que les morceaux de la ligne du bas. S’il n’y en a pas, cela fait 0.

stage_row_prompt = Le plus gros morceau restant doit disparaître. Dans quelle rangée faut-il jouer ?
stage_row = Rangée { $letter }
stage_row_holds = La rangée { $letter } contient le { $piece }. Ses coups atteignent toutes les valeurs plus petites, donc l’un d’eux l’enlève.
stage_row_lacks = La rangée { $letter } n’a pas de { $piece }. Choisis-en une qui en a un.
stage_target_prompt = Pour annuler les autres rangées, quelle valeur doit prendre la rangée cachée ?
stage_target_right = Les autres rangées laissent { $target }. Si la rangée { $letter } prend aussi la valeur { $target }, tout s’annule.
stage_target_wrong = { $given } n’annulerait pas les autres rangées. Vise ce qu’elles laissent, sur la ligne du bas.
# Not a comma, since “2, 5” would look like a decimal number in French.
stage_split =
    { $left ->
        [0] { $right }
       *[other] { $left }{ "\u202F" }et{ "\u202F" }{ $right }
    }
stage_split_wrong = Il te faut { $target }.
