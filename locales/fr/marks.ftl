### The mark book.

## The pages

marks_empty = Il n’y a encore rien ici. Préparer un devoir dans Profs, puis coller les codes ou les liens envoyés par les élèves.
marks_with_class = { $title } · { $class }
marks_count = remises : { $count }
marks_nobody = Personne n’a encore rendu ce travail.
marks_marking = Correction en cours…
marks_other_title = Devoir sous un autre titre
marks_unknown = Devoir inconnu
marks_unknown_note = Ces codes sont conservés, mais leur devoir est inconnu ici. Coller son lien ci-dessus pour les corriger.
marks_waiting = En attente de correction : { $names }.
marks_misfits = Non corrigé, car les réponses ne correspondent pas aux questions : { $names }.
marks_unreadable = Codes abîmés
marks_unreadable_note = Ils sont illisibles. Il faut les redemander.
marks_left_alone = Une partie de ce carnet est abîmée, ou vient d’une version plus récente. Elle est laissée telle quelle, sans être affichée.
marks_no_name = Sans nom
marks_namesake = { $name } ({ $number })
marks_column = { $asks } : { $board }

## Pasting

marks_paste = Coller ici des codes, une discussion ou des courriels. Chaque code rejoint son devoir.
marks_reading = Lecture en cours…
marks_added = Ajoutés : { $count }.
marks_known = Déjà présents : { $count }.
marks_links = Lien trouvé : { $titles }.
marks_damaged = Abîmés, à redemander : { $count }.
marks_damaged_alone = « { $code } ».
marks_damaged_after = « { $code } », après « { $before } ».
marks_newer = Il vient d’une version plus récente du jeu, ou son début est mal saisi.
marks_more_damaged = Et encore { $count }.
marks_nothing_found = Aucun code trouvé.
marks_too_long = Ce texte dépasse { $most } Mo et n’a donc pas été lu. En coller seulement une partie.
marks_undo = Annuler
marks_undone = Annulé.

## Where the marks are kept

marks_whose = Est-ce votre propre ordinateur ? Sans confirmation, les noms et les notes ne durent que tant que cet onglet est ouvert.
marks_own = C’est le mien : garder les notes
marks_shared = D’autres l’utilisent
marks_tab_only = Les noms et les notes ne sont gardés que dans cet onglet, et disparaissent à sa fermeture. Enregistrer une sauvegarde pour les emporter.
marks_visit_only = Un plateau intégré à une autre page ne garde rien. Enregistrer une sauvegarde avant de partir ou de recharger.
marks_full = Le stockage du navigateur est plein ou bloqué : les derniers ajouts ne sont pas enregistrés, et un rechargement les perdrait. Enregistrer une sauvegarde maintenant. Supprimer une ancienne page libère de la place.

## Deleting. A page is one piece of work, as one class did it.

marks_delete_page = Supprimer cette page
marks_delete_page_question = Supprimer « { $title } » et ses remises ({ $count }) ? Vous pourrez annuler tant que l’onglet n’est ni rechargé ni fermé.
marks_deleted = Page supprimée : « { $title } ».
marks_delete = Supprimer le carnet
marks_delete_question = Supprimer de ce navigateur tous vos devoirs et toutes les remises ({ $count }) ? Seule une sauvegarde pourra les rétablir. Les leçons, les étoiles et les préférences restent.
marks_delete_yes = Oui, les supprimer

## The backup

backup_save = Enregistrer une sauvegarde
backup_open = Ouvrir une sauvegarde
backup_due = Ces notes ne sont pas encore sauvegardées. Un navigateur peut les effacer : Safari le fait après sept jours sans visite.
backup_opened = La sauvegarde a été ajoutée à ce qui était là. Rien n’a été remplacé.
backup_marks_wait = Pour garder ses notes, indiquer dans le carnet de notes que cet ordinateur est le vôtre.
backup_too_large = Ce fichier dépasse { $most } Mo, ce qu’aucune sauvegarde ne fait.
backup_not_one = Ce fichier n’est pas une sauvegarde de ce jeu, ou a été réenregistré dans un autre format.
backup_newer = Cette sauvegarde vient d’une version plus récente du jeu.
backup_damaged = Cette sauvegarde est abîmée : une partie manque ou a été modifiée.
backup_nothing_changed = Rien n’a été modifié ici.

## The table and its downloads

results_excel = Télécharger pour Excel
results_percent = { $percent } %
results_more = Afficher la suite ({ $shown } sur { $rows })
results_mended = Une note suivie de * porte sur le plateau tel qu’il était avant sa modification.
results_mended_column = Répondu avant la modification
results_trust = Les codes conviennent aux devoirs à la maison. Ils n’arrêtent pas un tricheur déterminé.
results_name = Nom
results_attempt = Essai
results_score = Score
results_out_of = Sur
results_mark_column = Question { $number }
results_mistake_column = Erreur à la question { $number }
results_right = Justes
results_scored = { $score } sur { $length }
results_attempt_number = essai { $number }
results_later = Les totaux comptent l’essai le plus ancien de chaque élève.
results_removed = Ne sont plus dans le devoir, et viennent donc à la fin : { $numbers }.
results_renamed = { $names } viennent du même navigateur : c’est peut-être le même élève. Les totaux ne comptent que la première remise.
results_hardest = La question { $number } a été la plus difficile.
results_took =
    { $count ->
        [one] { $count } élève a pris { $places }.
       *[other] { $count } élèves ont pris { $places }.
    }
results_answered =
    { $count ->
        [one] { $count } élève a répondu « { $answer } ».
       *[other] { $count } élèves ont répondu « { $answer } ».
    }
results_project = Revoir les plus difficiles
results_download = Télécharger en CSV
mistake_move = a pris { $places }
mistake_side =
    { $side ->
       *[first] en premier
        [second] en second
    }
