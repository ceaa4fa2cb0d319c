window_title = { $part } · { $game }
header_menu = Menu
full_screen = Plein écran
dialog_close = Fermer
problems_dismiss = Ignorer
copy_done = Copié.
copy_refused = Le presse-papiers est bloqué ici. Le texte est sélectionné : il reste à le copier à la main.

settings_title = Réglages
settings_kept = Ce navigateur garde tes leçons, tes étoiles et tes exercices, ainsi que le thème, les rangées, le rythme, le son, la langue et l’adversaire. Le jeu, la fin et l’analyse dépendent du lien.
settings_kept_unreadable = Les données gardées par ce navigateur sont abîmées, ou viennent d’une version plus récente. Elles sont laissées telles quelles : ton nouveau travail risque de ne pas être enregistré.
settings_forget = Effacer préférences et progrès
settings_forget_question = Effacer de ce navigateur les leçons, les étoiles, les devoirs commencés et les préférences ? Seule une sauvegarde pourra les rétablir. Les devoirs et le carnet de notes des profs restent.
settings_game_restarted = La partie de Jouer a recommencé avec les nouvelles règles. Annuler, dans Jouer, rétablit l’ancienne.
settings_forget_no = Les garder
settings_forget_yes = Oui, les effacer

refused_save = Ce navigateur a refusé d’enregistrer ton travail. Il sera perdu si tu recharges ou fermes la page.
refused_course = Ta plateforme de cours n’accepte pas les scores ici. Tu peux quand même finir et remettre un code. Ne ferme pas cette page avant.
refused_print = L’impression est bloquée dans ce cadre. Pour imprimer, il faut copier le lien d’Envoyer dans un nouvel onglet.
refused_download = Le fichier n’a pas pu être créé. Vérifie la connexion, ou choisis de nouveau quoi enregistrer.
refused_language = Cette langue n’a pas pu être chargée. Vérifie la connexion, puis choisis-la de nouveau.
download_in_frame = Si aucun fichier n’a été enregistré, c’est que ce cadre bloque les téléchargements. Il faut copier le lien d’Envoyer dans un nouvel onglet, et télécharger de là.

share_title = Envoyer
share_more = Plus d’options
share_start = Le départ
share_game = Cette partie
share_board = Ce lien ouvre ce plateau, prêt à jouer.
share_as_it_stands = Ce lien ouvre la partie là où elle en est.
share_turn =
    { $player ->
       *[first] Ce lien montre le coup sur { $places }, et que c’est le tour du joueur 1.
        [second] Ce lien montre le coup sur { $places }, et que c’est le tour du joueur 2.
    }
share_puzzle = Ce lien ouvre le défi, ou le parcours, qui était affiché.
share_lesson = Ce lien ouvre la leçon, ou la liste, qui était affichée.
share_practice = Toute personne qui ouvre ce lien reçoit les mêmes questions.
share_table = Ce lien ouvre le tableau dans son état actuel.
share_task = Toute personne qui ouvre ce lien reçoit ce devoir, et remet un code à la fin.
share_teach = Ce lien ouvre l’onglet Profs. Pour partager un devoir, ajouter d’abord une question.
share_lock = Verrouiller l’analyse
share_lock_note = Le verrouillage retire les indices, l’analyse et le tableau. Il repose sur la confiance : modifier le lien suffit à le lever.
share_language = Toujours ouvrir en français
share_language_note = Sinon, chaque personne voit le jeu dans la langue de son navigateur.
share_local = Cette adresse ne s’ouvre que sur cet ordinateur. Pour partager le jeu, le télécharger en un fichier ou le publier sur un site.
share_link = Lien
share_copy_link = Copier le lien
share_send_link = Envoyer le lien
share_copied = C’est copié. Colle-le dans un message.
share_not_sent = L’envoi et la copie sont bloqués ici. Sélectionne le lien et copie-le toi-même.
share_qr = Code QR du lien
share_qr_too_long = Ce lien est trop long pour un code QR.
share_no_page = Cette copie n’a pas d’adresse publique pour créer un lien. On peut envoyer la notation, ou le jeu entier en un seul fichier.
share_notation = Notation
share_copy_notation = Copier la notation
share_download = Télécharger en un fichier
share_picture = Image
share_save_svg = Exporter en SVG
share_save_png = Exporter en PNG

embed_open = Intégrer à une page web
embed_leave = Envoyer plutôt un lien
embed_label = Nom pour les lecteurs d’écran
embed_asks = Question
embed_colours = Couleurs, pour la balise
embed_colour =
    { $part ->
       *[felt] Tapis
        [frame] Cadre
        [lane] Pistes
        [skittle] Quilles
        [label] Étiquettes
    }
embed_tag = Balise
embed_tag_title = Balise : pour un site qui accepte les scripts
embed_copy_tag = Copier la balise
embed_iframe = Iframe
embed_iframe_title = Iframe : pour un site qui les refuse
embed_copy_iframe = Copier l’iframe
embed_address = Adresse
embed_address_title = Adresse : pour un simple lien
embed_copy_address = Copier l’adresse
embed_download = Télécharger avec ces réglages
embed_preview = Aperçu
embed_who_wins =
    { $player ->
       *[you] Si chacun joue au mieux, la personne qui lit la page gagne ce plateau.
        [computer] Si chacun joue au mieux, l’ordinateur gagne ce plateau.
        [first] Si chacun joue au mieux, le joueur 1 gagne ce plateau.
        [second] Si chacun joue au mieux, le joueur 2 gagne ce plateau.
    }
embed_title = Kayles de Dawson
embed_fallback = { $title } : ce plateau a besoin de JavaScript.
embed_kind =
    { $kind ->
       *[game] Une partie
        [question] Une question
        [replay] Une partie pas à pas
        [figure] Une figure
    }
embed_recording = Joue ici pour les deux joueurs
embed_caption =
    { $number ->
        [0] Légende du début, dans la balise
       *[other] Légende du coup { $number }, dans la balise
    }
embed_marks = Marquer, par exemple 3,9-10

about_title = À propos
about_rules_title = Les règles
about_rules = Des quilles sont posées en cercle, sur des places numérotées. Deux joueurs jouent à tour de rôle. Un coup renverse deux quilles côte à côte, et la dernière place est voisine de la première. Celui qui joue le dernier coup gagne.
about_controls = Clique ou appuie sur l’intervalle entre deux quilles, ou choisis une quille puis sa voisine. Au clavier, les flèches parcourent les coups et Entrée en joue un. Les touches + et − changent le nombre de places.
about_history_title = D’où vient ce jeu
about_history = Henry Dudeney a imaginé un casse-tête où l’on renverse des quilles, et l’a appelé Kayles. Dans les années 1930, T. R. Dawson en a proposé un avec deux lignes de pions, appelé aujourd’hui les Échecs de Dawson. Ce jeu, leur cousin, a reçu son nom plus tard. En 1956, Richard Guy et Cedric Smith ont donné à chaque rangée un nombre, sa valeur de Grundy, et ont démontré que ces nombres finissent par se répéter avec une période de 34.
about_values = Ce jeu a les valeurs des Échecs de Dawson, décalées d’un cran : une rangée de n + 1 quilles vaut ici autant qu’une rangée de n là-bas. L’ordinateur joue d’après ces valeurs. Le jeu en cercle s’inspire de l’applet d’Alexander Bogomolny sur Cut the Knot.
about_variants_title = D’autres façons de jouer
about_variants = Les Réglages proposent deux jeux de la même famille. Au Kayles, tu renverses une quille ou deux voisines. Aux Échecs de Dawson, une quille tombe avec ses voisines encore debout. Chacun peut se jouer de façon que le dernier coup perde, comme dans le problème d’origine de Dawson. C’est la version misère.
about_reading_title = Pour aller plus loin
about_winning_ways = Elwyn Berlekamp, John Conway et Richard Guy, Winning Ways for Your Mathematical Plays, volume 1.
about_fair_game = Richard Guy, Fair Game: How to Play Impartial Combinatorial Games.
