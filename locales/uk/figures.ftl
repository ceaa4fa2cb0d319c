graph_name = Граф гри
graph_end = Ходів немає
graph_prompt = Іди за підсвіченими стрілками. Поле ліворуч — P чи N?
graph_value_prompt = До якого найменшого числа не ведуть підсвічені стрілки?
graph_why =
    { $outcome ->
       *[P] Кожен хід веде до N, де суперник може виграти. Отже, це P.
        [N] Є хід до P, де суперник програє. Отже, це N.
    }
graph_why_end =
    { $outcome ->
       *[P] Хто не має ходу, той програв. Це P.
        [N] Ходів немає, тож суперник зробив останній хід і програв. Це N.
    }
graph_reaches = Підсвічена стрілка веде до поля зі значенням { $given }, тож { $given } не пропущено.

# Always in the nominative: the messages that hold it put it after a colon.
graph_position =
    { $form ->
        [nothing] ходів немає
        [ring] кільце з { $lengths }
        [row] ряд із { $lengths }
       *[rows] ряди з { $lengths }
    }
graph_asked = { $position } (треба позначити)
graph_outcome = { $position } ({ $outcome })
graph_value = { $position } (значення { $value })
graph_moves =
    { $count ->
        [0] Поле: { $position }.
       *[other] Поле: { $position }. Куди ведуть ходи: { $targets }.
    }

boxes_prompt = Спробуй кожен вид ходу. Знайди першу скриньку, куди не веде жоден хід.
boxes_tried =
    { $form ->
        [nothing] кінець
        [row] ряд { $lengths }
       *[rows] ряди { $lengths }
    }
boxes_empty = ✓
boxes_wrong = ✗
boxes_box =
    { $count ->
        [0] Скринька { $value }: порожня
       *[other] Скринька { $value }: { $boards }
    }
boxes_leaves =
    { $form ->
        [nothing] Ходів не лишається, значення { $sum }.
        [row] Лишається ряд із { $lengths }, значення { $sum }.
       *[rows] Лишаються ряди з { $lengths }, значення { $sum }.
    }
boxes_cancel = Лишаються ряди з { $lengths }. Їхні значення, { $values }, гасяться й дають 0.
boxes_to_find =
    { $count ->
        [0] Усі види ходів знайдено. Тепер вибери скриньку.
        [one] Знайди ще { $count } вид ходів.
        [few] Знайди ще { $count } види ходів.
        [many] Знайди ще { $count } видів ходів.
       *[other] Знайди ще { $count } видів ходів.
    }
boxes_too_soon = Натисни між двома кеглями, щоб спробувати хід.
boxes_worth = Отже, ряд із { $length } має значення { $value }.
boxes_not_empty = У скриньку { $given } потрапив хід, тож вона не порожня.
boxes_not_first = Скринька { $given } порожня, але перед нею теж є порожня. Рахуй від 0.

pieces_prompt = Закресли всіх близнюків. Яка сума доданків, що лишилися?
pieces_title = Доданки
pieces_left = Лишилося
pieces_refused = ≠{ "\u00A0" }{ $value }
pieces_none = нічого
pieces_row = { $letter }: ряд із { $length }
pieces_piece =
    { $state ->
       *[whole] Доданок { $piece } у ряду { $letter }
        [crossed] Доданок { $piece } у ряду { $letter }, закреслений
    }
pieces_pick_twin = Тепер натисни інший доданок { $piece }.
pieces_no_twin = Цей доданок { $piece } без близнюка, тож лишається. Шукай два однакові.
pieces_more_twins = Ще не всіх близнюків закреслено.
pieces_add_up = Близнюків більше немає. Яка сума решти доданків?
pieces_only_left = Додавай лише те, що в нижньому рядку. Якщо там нічого немає, вийде 0.

stage_row_prompt = Найбільший доданок, що лишився, треба прибрати. У якому ряду ходити?
stage_row = Ряд { $letter }
stage_row_holds = У ряду { $letter } є доданок { $piece }. Ходи ряду дають усі менші значення, тож один із них його прибере.
stage_row_lacks = У ряду { $letter } немає доданка { $piece }. Вибери ряд, де він є.
stage_target_prompt = Яким має стати значення закритого ряду, щоб погасити інші?
stage_target_right = Інші ряди дають { $target }. Якщо значення ряду { $letter } теж стане { $target }, усе погаситься.
stage_target_wrong = { $given } не погасить інших рядів. Потрібно стільки, скільки вони дають у нижньому рядку.
stage_split =
    { $left ->
        [0] { $right }
       *[other] { $left },{ "\u202F" }{ $right }
    }
stage_split_wrong = Потрібно { $target }.
