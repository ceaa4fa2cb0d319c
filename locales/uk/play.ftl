play_new_game = Нова гра
play_undo = Назад
play_redo = Уперед
play_restart = Заново
play_computer_starts = Хай почне комп’ютер
play_size = Кількість місць
play_fewer = Менше місць
play_more = Більше місць
play_choose_board = Обери поле, щоб почати
play_send_move = Надіслати хід
play_same_board = Те саме поле
play_full_circle = Повне коло
play_fresh_deal = Випадкове поле
play_deal_again = Інше поле
play_analysis = Аналіз
play_skittles =
    { $size ->
        [one] кегля
        [few] кеглі
        [many] кеглів
       *[other] кеглів
    }
play_places =
    { $size ->
        [one] місце
        [few] місця
        [many] місць
       *[other] місць
    }
play_moves = Список ходів
play_listed_move =
    { $player ->
       *[you] Ти { $notation }
        [computer] Комп’ютер { $notation }
        [first] Гравець 1: { $notation }
        [second] Гравець 2: { $notation }
    }
rings_caption = Хто починає, може виграти кожне з цих кілець.
rings_name = Виграно кілець: { $won }. На черзі кільце з { $size }.

set_up = Розставити кеглі
set_up_headline = Розстановка
set_up_how = Став і прибирай кеглі натисканням або введи поле, як-от rows-6-4-9.
set_up_notation = Поле
set_up_done = Грати звідси

hint_title = Підказка
hint_hopeless = Зараз жоден хід не виграє.
hint_ring = Ти можеш виграти. Кільце скрізь однакове, тож починай будь-де.
hint_ring_how_many = Ти можеш виграти. У кільці байдуже, де почати, але важливо, скільки збити.
hint_row = Ти можеш виграти ходом у підсвіченому ряду.
hint_can_win = Ти можеш виграти.
hint_clear = Зможеш упоратися з цим рядом за один хід?
hint_aim =
    { $reason ->
        [nothing] Зможеш не залишити жодного ходу?
        [copy] Зможеш залишити однакові ряди й повторювати ходи?
        [two-moves] Зможеш залишити ряд, який завжди триває два ходи?
        [idle] Зможеш залишити довгий ряд, де на кожен хід є відповідь?
        [one-each] Зможеш залишити два ряди, кожен на один хід?
        [cancel] Зможеш залишити два ряди, що гасять один одного?
       *[several] Зможеш залишити три або більше рядів, що разом гасяться?
    }
hint_move = Збий { $places }.
hint_sum = Нім-сума дорівнює { $sum }.
hint_numbers = Числа

idea_group =
    { $reason ->
        [copy] Ряди з літерою { $letter } однакові: хід в одному повторюй в іншому.
        [two-moves] Ряд { $letter } завжди триває два ходи, по одному на гравця.
        [idle] На кожен хід у ряду { $letter } є відповідь там само.
        [one-each] Кожного ряду з літерою { $letter } вистачає на один хід.
        [cancel] Ряди з літерою { $letter } гасять один одного, як однакові.
       *[several] Ряди з літерою { $letter } гасяться всі разом.
    }
idea_many = На хід у будь-якому ряду є відповідь у ряду з тією самою літерою.
idea_spoilt =
    { $form ->
        [copy] До його ходу ряди з літерою { $letter } були однакові, тож повтори цей хід.
        [row] На його хід можна відповісти в тому, що лишилося від ряду { $letter }.
       *[rows] До його ходу ряди з літерою { $letter } гасилися. Ти можеш знову цього досягти.
    }

why_title = Чому?
why_no_way = У нього є відповідь на всі твої ходи.
why_missed = Він помилився. Тепер ти можеш виграти!
why_was_stuck = Вдалого ходу в нього не було, тож ти й далі можеш виграти.
why_found_p = Він знайшов хід, що залишає тобі P-позицію.
why_missed_p = Він міг залишити тобі P-позицію, але помилився. Тепер ти можеш виграти.
why_was_left_p = Йому дісталася P-позиція, де кожен хід програє. Грай правильно, і комп’ютер не врятується.
why_moves_alike = У суцільному кільці всі ходи однакові.
why_places_alike = У суцільному кільці всі місця однакові.
why_rows_were_worth =
    { $count ->
        [1] Ряд мав значення { $values }.
       *[other] Ряди мали значення { $values }.
    }
why_sum_was = Рядів було { $count }, а їхня нім-сума — { $sum }.
why_in_row =
    { $form ->
        [nothing] Він збив увесь ряд із { $length }, тож нім-сума — { $sum }.
        [row] Він укоротив ряд із { $length } до { $lengths } (значення { $values }), тож нім-сума — { $sum }.
       *[rows] Він поділив ряд із { $length } на { $lengths } (значення { $values }), тож нім-сума — { $sum }.
    }
why_in_ring =
    { $form ->
        [nothing] Він збив усе кільце, тож нім-сума — { $sum }.
       *[row] Він залишив ряд із { $lengths } (значення { $values }), тож нім-сума — { $sum }.
    }
why_mistake = Це помилка: він міг залишити 0. Тепер ти можеш виграти.
why_lost = Грай правильно, і комп’ютер програє: жоден його хід не залишав 0.
why_hardest = Він вибрав хід, після якого тобі найважче знайти виграш.

result_title = Результат
result_beat =
    { $opponent ->
       *[perfect] Це перемога над комп’ютером, який не схибить.
        [medium] Це перемога над середнім суперником.
        [easy] Це перемога над слабким суперником.
    }
result_next_ring = Тепер кільце з { $size }
result_retry = Ще раз із ходу, що програв
result_swap_friends = Помінятися: те саме поле
result_swap_to_computer = Помінятися: починає комп’ютер
result_swap_to_you = Помінятися: починаєш ти
result_puzzles = Спробуй задачі
result_chapter = Задачі: { $title }
result_lesson = Урок: { $title }
result_harder =
    { $opponent ->
       *[perfect] Сильніший суперник: ідеальний
        [medium] Сильніший суперник: середній
    }
result_easier =
    { $opponent ->
       *[medium] Легший суперник: середній
        [easy] Легший суперник: слабкий
    }
tally_opponent_changed = Суперника змінено під час гри.
tally_undos = Ходів назад: { $undos }.
tally_hints = Підказок: { $hints }.
tally_analysed = Використано аналіз або «Чому?».
tally_unaided = Без підказок і ходів назад!

review_title = Хто вигравав після кожного ходу
review_headline =
    { $number ->
        [0] Початок
       *[other] Хід { $number }
    }
review_moment =
    { $when }
    { $leader }
review_start = Старт
review_slip = { $number } ✗
review_leader =
    { $player ->
       *[you] Ти
        [computer] Комп.
        [first] Г1
        [second] Г2
    }
review_at_start =
    { $player ->
       *[you] На початку шлях до перемоги був у тебе.
        [computer] На початку міг виграти комп’ютер.
        [first] На початку міг виграти гравець 1.
        [second] На початку міг виграти гравець 2.
    }
review_after_move =
    { $player ->
       *[you] Після ходу { $number } шлях до перемоги був у тебе.
        [computer] Після ходу { $number } міг виграти комп’ютер.
        [first] Після ходу { $number } міг виграти гравець 1.
        [second] Після ходу { $number } міг виграти гравець 2.
    }
review_thrown_away = Цей хід змарнував перемогу.
review_you_slipped = ✗ — тут твоя перемога вислизнула.
review_a_player_slipped = ✗ — тут гравець утратив перемогу.

retry_title = Спробуй ще раз
retry_progress = { $number } із { $length }
retry_say =
    { $player ->
       *[you] Хід { $number }: ти збиваєш { $places } і втрачаєш перемогу.
        [first] Хід { $number }: гравець 1 збиває { $places } і втрачає перемогу.
        [second] Хід { $number }: гравець 2 збиває { $places } і втрачає перемогу.
    }
retry_task = Знайди хід, що її збереже.
retry_play_on = Грати далі звідси
retry_leave = Назад до гри

replay_counter =
    { $number ->
        [0] Початок
       *[other] Хід { $number } із { $length }
    }
replay_back = Попередній хід
replay_forward = Наступний хід
replay_play_on = Грати звідси
replay_return = Повернутися до розбору
replay_first_to_move = Хід першого гравця.
replay_took =
    { $player ->
       *[first] Перший гравець збиває { $places }.
        [second] Другий гравець збиває { $places }.
    }
replay_won =
    { $player ->
       *[first] Ходів більше немає, і виграє перший гравець.
        [second] Ходів більше немає, і виграє другий гравець.
    }
