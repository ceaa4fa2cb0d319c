teach_title = Créer un devoir
teach_task_title = Titre
teach_task_class = Classe
teach_empty = Ajouter des plateaux, puis choisir une question pour chacun. Le devoir tient dans son lien : les élèves n’ont pas besoin de compte.
teach_board =
    { $form ->
        [nothing] Aucune quille
        [ring] Anneau de { $lengths }
        [row] Rangée de { $lengths }
       *[rows] Rangées de { $lengths }
    }
teach_asks = Question à poser : { $board }
teach_redraw = Modifier le plateau : { $board }
teach_move_up = Monter : { $board }
teach_move_down = Descendre : { $board }
teach_remove = Retirer : { $board }
teach_left_out = Les élèves n’auront pas cette question.
teach_type = Saisir un plateau, comme rows-6-4 ou ring-7
teach_add = Ajouter
teach_nothing_typed = Saisir d’abord un plateau, comme rows-6-4.
teach_bad_typed = Rien n’a été ajouté, à cause de la question { $number }.
teach_draw = Dessiner un plateau
teach_random = Cinq au hasard
teach_from_play = Plateau en cours
teach_give_out = Le donner à la classe
teach_snippet = Balise ou fichier
teach_share = Lien et code QR
teach_projector = Projecteur
teach_package = Pour une plateforme de cours
teach_start_from = Partir d’un autre devoir
teach_new = Un devoir vide
teach_offer =
    { $count ->
        [one] { $title } ({ $count } question)
       *[other] { $title } ({ $count } questions)
    }
teach_practice_sheet = Fiches aléatoires
teach_embed_board = Intégrer un plateau
teach_blank_chart = Tableau vierge
teach_marks_note = Les codes et les liens renvoyés par les élèves y sont corrigés, puis rangés par devoir et par classe.
teach_marks_open = Ouvrir le carnet de notes
teach_marks_latest = Dernier travail : { $title }. Remises : { $count }.
teach_lessons = Faire une séance
teach_lesson =
    { $name ->
        [nim-sum] Battre l’ordinateur : le mex et la somme de Nim
       *[p-and-n] Qui gagne ? Positions P et N
    }
teach_lesson_note =
    { $name ->
        [nim-sum] { $minutes } min · dès { $age } ans · après la première séance
       *[p-and-n] { $minutes } min · dès { $age } ans · diapositives, notes et fiches à imprimer
    }
teach_slides = Ouvrir les diapositives
teach_pack = Fiches à imprimer
teach_open_lesson = Ouvrir la leçon
teach_no_slides = Les diapositives accompagnent le site complet, pas ce fichier.
teach_homework = Donner un devoir
teach_make_own = En créer un
teach_go_on = Mon devoir
teach_task_note =
    { $count ->
        [one] { $count } question · { $minutes } min · dès { $age } ans
       *[other] { $count } questions · { $minutes } min · dès { $age } ans
    }
teach_back = ‹ Tous les choix
teach_class_if_wanted = Classe (facultatif), par exemple 7B
teach_questions = Les questions
teach_change = Le modifier
teach_how_it_returns = Aucun compte n’est nécessaire. Chaque élève obtient un code à renvoyer, que le carnet de notes corrige.

teach_draw_how = Cliquer ou appuyer sur une place pour poser ou enlever sa quille.
teach_places =
    { $size ->
        [one] { $size } place
       *[other] { $size } places
    }
teach_add_board = Ajouter ce plateau
teach_change_board = Utiliser ce plateau

projector_reveal = Voir la réponse
projector_previous = Précédent
projector_clicker = Une télécommande change de question, et sa touche écran noir montre la réponse.
projector_hardest = { $place } sur { $length } · question { $number } · { $percent } % de réussite

solution_outcome = Réponse : { $outcome }
solution_value = Réponse : { $value }
solution_side =
    { $outcome ->
       *[N] Réponse : jouer en premier
        [P] Réponse : jouer en second
    }
solution_moves =
    { $count ->
        [one] { $count } coup sur { $moves } gagne : { $example }
       *[other] { $count } coups sur { $moves } gagnent, par exemple { $example }
    }
