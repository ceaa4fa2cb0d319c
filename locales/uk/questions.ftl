question_right = ✓ Так.
question_wrong = ✗ Не зовсім.
question_unknown = ?
question_next = Далі
question_back = Попередній крок
question_another = Ось іще приклад.
question_take_back = Скасувати цей хід
question_put_back = Повернути кеглі
question_crib = Значення рядів
question_crib_entry = Ряд із { $length } має значення { $value }
trying_invitation = Тут можна пробувати ходи за обох гравців.
trying_turn =
    { $player ->
       *[first] Тепер знову ходи за першого гравця.
        [second] Тепер ходи за другого гравця.
    }
trying_winner =
    { $player ->
       *[first] Так виграє перший гравець.
        [second] Так виграє другий гравець.
    }

outcome_prompt = Це P-позиція чи N-позиція?
outcome_plain_prompt = Твій хід. Ти виграєш чи програєш?
outcome_key = { $outcome }-позиція.
outcome_on_paper = P чи N? ______
outcome_choice =
    { $outcome ->
       *[P] P: програє той, чий хід
        [N] N: виграє той, чий хід
    }
outcome_plain_choice =
    { $outcome ->
       *[P] Я програю
        [N] Я виграю
    }

value_prompt = Яке значення цього поля?
value_it_is = Його значення — { $value }.
value_key = Значення { $value }.
value_on_paper = Значення Ґранді? ______
value_pieces_left = Сума доданків без близнюків — { $value }.
value_ordinary_adding = Це звичайне додавання. А тут два рівні доданки гасять один одного.
value_break_up = Розклади значення на доданки.
value_broken_up = { $value } = { $pieces }.
value_cross_out = Закресли близнюків і додай те, що лишилося.
value_smaller_is_missing = Жоден хід не залишає поля зі значенням { $given }, але пропущено й менше число. Рахуй від 0.
value_is_an_option =
    { $form ->
        [nothing] Якщо збити { $places }, ходів не лишиться, а це значення { $given }.
        [row] Якщо збити { $places }, лишиться ряд із { $lengths } зі значенням { $given }.
       *[rows] Якщо збити { $places }, лишаться ряди з { $lengths }, а їхнє значення разом — { $given }.
    }
value_never_the_same = Після ходу значення поля завжди змінюється.

move_prompt = Знайди виграшний хід і зроби його.
move_on_paper = Закресли кеглі виграшного ходу.
move_key =
    { $count ->
        [1] Виграє лише { $moves }.
       *[other] Виграє будь-який із ходів { $moves }.
    }

side_prompt = Почнеш ти чи віддаси перший хід? Вибери й доведи перемогою.
side_for_a_class = Краще ходити першим чи другим?
side_on_paper = Кому починати? ______
side_choice =
    { $side ->
       *[first] Починаю я
        [second] Починає суперник
    }
side_go =
    { $side ->
       *[first] Починай ти.
        [second] Віддай перший хід.
    }
side_prove_it =
    { $side ->
       *[first] Твій вибір: починаєш ти. Підтверди його перемогою.
        [second] Твій вибір: починає суперник. Підтверди його перемогою.
    }
side_key =
    { $side ->
       *[first] Починати тобі.
        [second] Починати суперникові.
    }

win_prompt = Обіграй ідеальний комп’ютер.
win_for_a_class = Перший гравець може виграти. Покажи як.
win_on_paper = Ти починаєш і можеш виграти. Закресли кеглі першого ходу.
win_thrown_away = Тепер у комп’ютера є виграшна відповідь.
win_won = Тобі вдалося обіграти ідеальний комп’ютер.

count_prompt = Скільки тут різних ходів?
count_more = Їх більше, усі підсвічено. Пам’ятай, що місце { $last } — поруч із місцем 1.
count_fewer = Їх менше, усі підсвічено. Дві кеглі, між якими є порожнє місце, — не сусідки.
count_listed = Ходи такі: { $moves }.

explain_leaves =
    { $form ->
        [nothing] Якщо збити { $places }, у суперника не буде ходу.
        [nothing-misere] Якщо збити { $places }, у суперника не буде ходу, тож він виграє.
        [row] Якщо збити { $places }, лишиться ряд із { $lengths }.
       *[rows] Якщо збити { $places }, лишаться ряди з { $lengths }.
        [row-trap] Якщо збити { $places }, лишиться ряд із { $lengths }, де суперник програє, хоч би що робив.
        [rows-trap] Якщо збити { $places }, лишаться ряди з { $lengths }, де суперник програє, хоч би що робив.
        [row-P] Якщо збити { $places }, лишиться ряд із { $lengths }, а це P-позиція.
        [rows-P] Якщо збити { $places }, лишаться ряди з { $lengths }, а це P-позиція.
        [row-N] Якщо збити { $places }, лишиться ряд із { $lengths }, а це N-позиція.
        [rows-N] Якщо збити { $places }, лишаться ряди з { $lengths }, а це N-позиція.
        [row-worth] Якщо збити { $places }, лишиться ряд із { $lengths } зі значенням { $sum }.
        [rows-worth] Якщо збити { $places }, лишаться ряди з { $lengths } зі значенням { $sum }.
    }
explain_winning_move =
    { $form ->
        [nothing] Виграшний хід — збити { $places }: у суперника не буде ходу.
        [row-trap] Виграшний хід — збити { $places }: лишиться ряд із { $lengths }, де суперник програє, хоч би що робив.
       *[rows-trap] Виграшний хід — збити { $places }: лишаться ряди з { $lengths }, де суперник програє, хоч би що робив.
        [row-P] Виграшний хід — збити { $places }: лишиться ряд із { $lengths }, а це P-позиція.
        [rows-P] Виграшний хід — збити { $places }: лишаться ряди з { $lengths }, а це P-позиція.
        [row-worth] Виграшний хід — збити { $places }: лишиться ряд із { $lengths } зі значенням { $sum }.
        [rows-worth] Виграшний хід — збити { $places }: лишаться ряди з { $lengths } зі значенням { $sum }.
    }
explain_every_move =
    { $form ->
        [nothing-misere] Після будь-якого ходу суперник не має ходів, тож він виграє.
        [row-N] Кожен хід залишає ряд із { $lengths }, а це N-позиція.
       *[rows-N] Кожен хід залишає ряди з { $lengths }, а це N-позиція.
        [row-worth] Кожен хід залишає ряд із { $lengths } зі значенням { $sum }. Це не 0, тож суперник може виграти.
        [rows-worth] Кожен хід залишає ряди з { $lengths } зі значенням { $sum }. Це не 0, тож суперник може виграти.
    }
explain_worth_zero =
    { $form ->
        [row] Це ряд із { $lengths } зі значенням { $sum }.
       *[rows] Це ряди з { $lengths } зі значенням { $sum }.
    }
explain_worth_more =
    { $form ->
        [row] Це ряд із { $lengths } зі значенням { $sum }, а це не 0.
       *[rows] Це ряди з { $lengths } зі значенням { $sum }, а це не 0.
    }
explain_reply = Тоді суперник може виграти, збивши { $places }.
explain_some_reply = Тоді суперник може виграти.
explain_no_move = Ходів немає.
explain_all_alike = Усі ходи тут однакові.
explain_refuted = Збий { $places } — і суперник виграє, збивши { $reply }.
explain_others_alike = Решта ходів такі самі.
explain_no_other = Інших ходів немає.
explain_every_move_loses = Після кожного ходу суперник може виграти. Ось один приклад.
explain_so_the_mover =
    { $outcome ->
       *[P] Отже, програє той, чий хід.
        [N] Отже, виграє той, чий хід.
    }
explain_so_it_is =
    { $outcome ->
       *[P] Отже, це P-позиція.
        [N] Отже, це N-позиція.
    }
