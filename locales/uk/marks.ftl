### The mark book.

## The pages

marks_empty = Тут ще нічого немає. Роботу можна скласти в розділі «Учитель», а потім вставити сюди коди чи посилання від учнів.
marks_with_class = { $title } · { $class }
marks_count = здано: { $count }
marks_nobody = Цю роботу ще ніхто не здав.
marks_marking = Триває перевірка…
marks_other_title = Робота з іншою назвою
marks_unknown = Невідома робота
marks_unknown_note = Ці коди збережено, але їхня робота тут невідома. Щоб їх перевірити, треба вставити вгорі посилання на неї.
marks_waiting = Чекають на перевірку: { $names }.
marks_misfits = Не перевірено, бо відповіді не пасують до запитань: { $names }.
marks_unreadable = Пошкоджені коди
marks_unreadable_note = Їх не вдається прочитати. Варто попросити їх ще раз.
marks_left_alone = Частину журналу пошкоджено або збережено новішою версією. Гра її не чіпає й не показує.
marks_no_name = Без імені
marks_namesake = { $name } ({ $number })
marks_column = { $asks }: { $board }

## Pasting

marks_paste = Сюди можна вставити коди, чат чи листи. Кожен код потрапить до своєї роботи.
marks_reading = Триває читання…
marks_added = Додано: { $count }.
marks_known = Уже було: { $count }.
marks_links = Знайдено посилання: { $titles }.
marks_damaged = Пошкоджено, варто попросити ще раз: { $count }.
marks_damaged_alone = «{ $code }».
marks_damaged_after = «{ $code }», після «{ $before }».
marks_newer = Він із новішої версії гри, або на його початку є помилка.
marks_more_damaged = І ще { $count }.
marks_nothing_found = Кодів не знайдено.
marks_too_long = Тут понад { $most } МБ тексту, тому його не прочитано. Можна вставити його частину.
marks_undo = Скасувати
marks_undone = Скасовано.

## Where the marks are kept

marks_whose = Це ваш власний комп’ютер? Доки ви цього не підтвердите, імена й оцінки зберігаються, лише поки відкрита ця вкладка.
marks_own = Мій: зберігати оцінки
marks_shared = Ним користуються й інші
marks_tab_only = Імена й оцінки зберігаються лише в цій вкладці та зникнуть, коли ви її закриєте. Щоб забрати їх, збережіть резервну копію.
marks_visit_only = Дошка всередині іншої сторінки нічого не зберігає. Перш ніж вийти чи оновити сторінку, збережіть резервну копію.
marks_full = Сховище браузера заповнене або заблоковане, тож додане останнім не збережено, і після оновлення сторінки воно зникне. Збережіть резервну копію зараз. Місце можна звільнити, видаливши стару сторінку.

## Deleting. A page is one piece of work, as one class did it.

marks_delete_page = Видалити цю сторінку
marks_delete_page_question = Видалити «{ $title }» і здані роботи ({ $count })? Це можна скасувати, доки вкладку не перезавантажено й не закрито.
marks_deleted = Видалено «{ $title }».
marks_delete = Видалити журнал
marks_delete_question = Видалити з цього браузера всі ваші роботи й усе здане ({ $count })? Повернути їх зможе лише резервна копія. Уроки, зірки й налаштування залишаться.
marks_delete_yes = Так, видалити

## The backup

backup_save = Зберегти резервну копію
backup_open = Відкрити резервну копію
backup_due = Цих оцінок ще немає в резервній копії. Браузер може їх стерти: Safari робить це після семи днів без відвідин.
backup_opened = Резервну копію додано до того, що тут було. Нічого не замінено.
backup_marks_wait = Щоб оцінки з неї збереглися, підтвердьте в журналі, що це ваш комп’ютер.
backup_too_large = Цей файл більший за { $most } МБ, а резервні копії такими не бувають.
backup_not_one = Цей файл не є резервною копією цієї гри, або його перезберегли в іншому форматі.
backup_newer = Ця резервна копія з новішої версії гри.
backup_damaged = Цю резервну копію пошкоджено: її частину втрачено або змінено.
backup_nothing_changed = Тут нічого не змінено.

## The table and its downloads

results_excel = Завантажити для Excel
results_percent = { $percent }%
results_more = Показати більше ({ $shown } із { $rows })
results_mended = Оцінка зі знаком * стосується дошки, якою вона була до зміни.
results_mended_column = Відповідь до зміни
results_trust = Коди годяться для домашніх робіт. Того, хто твердо вирішив схитрувати, вони не спинять.
results_name = Ім’я
results_attempt = Спроба
results_score = Бали
results_out_of = Максимум
results_mark_column = Запитання { $number }
results_mistake_column = Хибна відповідь на { $number }
results_right = Правильно
results_scored = { $score } із { $length }
results_attempt_number = спроба { $number }
results_later = У підсумках враховано найранішу спробу кожного учня.
results_removed = Цих запитань уже немає в завданні, тому вони наприкінці: { $numbers }.
results_renamed = { $names } надіслано з одного браузера: можливо, це один учень. У підсумках враховано лише першу роботу.
results_hardest = Найважчим було запитання { $number }.
results_took =
    { $count ->
        [one] { $count } учень збив { $places }.
        [few] { $count } учні збили { $places }.
        [many] { $count } учнів збили { $places }.
       *[other] { $count } учнів збили { $places }.
    }
results_answered =
    { $count ->
        [one] { $count } учень відповів «{ $answer }».
        [few] { $count } учні відповіли «{ $answer }».
        [many] { $count } учнів відповіли «{ $answer }».
       *[other] { $count } учнів відповіли «{ $answer }».
    }
results_project = Розібрати найважчі
results_download = Завантажити CSV
mistake_move = збито { $places }
mistake_side =
    { $side ->
       *[first] починаю я
        [second] починає суперник
    }
