teach_title = Створити роботу для класу
teach_task_title = Назва
teach_task_class = Клас
teach_empty = Досить додати кілька полів і вибрати запитання до кожного. Уся робота міститься в посиланні, тож учням не потрібні облікові записи.
teach_board =
    { $form ->
        [nothing] Без кеглів
        [ring] Кільце з { $lengths }
        [row] Ряд із { $lengths }
       *[rows] Ряди з { $lengths }
    }
teach_asks = Що запитати: { $board }
teach_redraw = Змінити поле: { $board }
teach_move_up = Пересунути вгору: { $board }
teach_move_down = Пересунути вниз: { $board }
teach_remove = Вилучити: { $board }
teach_left_out = Учні не отримають цього запитання.
teach_type = Поле, як-от rows-6-4 або ring-7
teach_add = Додати
teach_nothing_typed = Спершу треба ввести поле, як-от rows-6-4.
teach_bad_typed = Нічого не додано через запитання { $number }.
teach_draw = Намалювати поле
teach_random = П’ять навмання
teach_from_play = Поле з розділу «Гра»
teach_give_out = Роздати класу
teach_snippet = Фрагмент або файл
teach_share = Посилання та QR-код
teach_projector = Проєктор
teach_package = Для навчальної платформи
teach_start_from = Почати з іншої роботи
teach_new = Порожня робота
teach_offer =
    { $count ->
        [one] { $title } ({ $count } запитання)
        [few] { $title } ({ $count } запитання)
        [many] { $title } ({ $count } запитань)
       *[other] { $title } ({ $count } запитань)
    }
teach_practice_sheet = Випадкові аркуші
teach_embed_board = Вбудувати поле
teach_blank_chart = Бланк таблиці
teach_marks_note = Там коди й посилання від учнів буде перевірено й розкладено за роботами та класами.
teach_marks_open = Відкрити журнал
teach_marks_latest = Останнє: { $title }. Здано: { $count }.
teach_lessons = Провести урок
teach_lesson =
    { $name ->
        [nim-sum] Обіграй комп’ютер: mex і нім-сума
       *[p-and-n] Хто виграє? P- і N-позиції
    }
teach_lesson_note =
    { $name ->
        [nim-sum] { $minutes } хв · від { $age } років · після першого уроку
       *[p-and-n] { $minutes } хв · від { $age } років · слайди, нотатки, аркуші для друку
    }
teach_slides = Відкрити слайди
teach_pack = Матеріали для друку
teach_open_lesson = Відкрити урок
teach_no_slides = Слайди є на повному сайті, а не в цьому файлі.
teach_homework = Задати домашню роботу
teach_make_own = Створити власну
teach_go_on = Власна робота
teach_task_note =
    { $count ->
        [one] { $count } запитання · { $minutes } хв · від { $age } років
        [few] { $count } запитання · { $minutes } хв · від { $age } років
        [many] { $count } запитань · { $minutes } хв · від { $age } років
       *[other] { $count } запитань · { $minutes } хв · від { $age } років
    }
teach_back = ‹ До вибору
teach_class_if_wanted = Клас (необов’язково), як-от 7Б
teach_questions = Запитання
teach_change = Змінити
teach_how_it_returns = Облікові записи не потрібні. Наприкінці кожен учень надсилає код, а журнал його перевіряє.

teach_draw_how = Натискання на місце ставить або прибирає кеглю.
teach_places =
    { $size ->
        [one] { $size } місце
        [few] { $size } місця
        [many] { $size } місць
       *[other] { $size } місць
    }
teach_add_board = Додати це поле
teach_change_board = Узяти це поле

projector_reveal = Показати відповідь
projector_previous = Назад
projector_clicker = Пульт гортає запитання, а його кнопка затемнення екрана показує відповідь.
projector_hardest = { $place } із { $length } · запитання { $number } · правильно: { $percent }%

solution_outcome = Відповідь: { $outcome }
solution_value = Відповідь: { $value }
solution_side =
    { $outcome ->
       *[N] Відповідь: починати
        [P] Відповідь: віддати перший хід
    }
# “one” also holds 21 and 31, where $example is only one of the moves.
solution_moves =
    { $count ->
        [1] Виграє { $count } хід із { $moves }: { $example }
        [one] Виграє { $count } хід із { $moves }, як-от { $example }
        [few] Виграють { $count } ходи з { $moves }, як-от { $example }
        [many] Виграють { $count } ходів із { $moves }, як-от { $example }
       *[other] Виграють { $count } ходів із { $moves }, як-от { $example }
    }
