teach_title = إعداد واجب
teach_task_title = العنوان
teach_task_class = الصف
teach_empty = أضف بعض اللوحات، واختر سؤال كل منها. الواجب كله في رابطه، فلا يحتاج التلاميذ إلى حساب.
teach_board =
    { $form ->
        [nothing] لا قوارير
        [ring] حلقة طولها { $lengths }
        [row] صف طوله { $lengths }
       *[rows] صفوف أطوالها { $lengths }
    }
teach_asks = السؤال المطروح عن: { $board }
teach_redraw = تغيير اللوحة: { $board }
teach_move_up = نقل إلى الأعلى: { $board }
teach_move_down = نقل إلى الأسفل: { $board }
teach_remove = حذف: { $board }
teach_left_out = لن يظهر هذا السؤال للتلاميذ.
teach_type = اكتب لوحة، مثل { -ltr }rows-6-4{ -end } أو { -ltr }ring-7{ -end }
teach_add = إضافة
teach_nothing_typed = اكتب لوحة أولًا، مثل { -ltr }rows-6-4{ -end }.
teach_bad_typed = لم يُضَف شيء، بسبب السؤال { $number }.
teach_draw = رسم لوحة
teach_random = أضف 5 عشوائيًا
teach_from_play = لوحة قسم «لعب»
teach_give_out = توزيعه على التلاميذ
teach_snippet = مقتطف أو ملف
teach_share = رابط ورمز QR
teach_projector = جهاز العرض
teach_package = لمنصة تعليمية
teach_start_from = البدء من واجب آخر
teach_new = واجب فارغ
teach_earlier = واجباتك السابقة
teach_offer =
    { $count ->
        [zero] { $title } (بلا أسئلة)
        [one] { $title } (سؤال واحد)
        [two] { $title } (سؤالان)
        [few] { $title } ({ $count } أسئلة)
        [many] { $title } ({ $count } سؤالًا)
       *[other] { $title } ({ $count } سؤال)
    }
teach_ready =
    { $name ->
       *[p-and-n] أوضاع P وN
        [copying] المقلِّد
        [values] القيم والمجاميع
        [winning] أوجد الحركة
    }
teach_more = المزيد للتلاميذ
teach_practice_sheet = أوراق عمل عشوائية
teach_embed_board = تضمين لوحة
teach_blank_chart = جدول فارغ
teach_marks_note = هناك تُصحَّح الرموز والروابط التي يرسلها التلاميذ، وتُرتَّب حسب الواجب والصف.
teach_marks_open = فتح سجل الدرجات

teach_draw_how = اضغط على خانة لتضع قارورتها أو تزيلها.
teach_places =
    { $size ->
        [zero] { $size } خانة
        [one] خانة واحدة
        [two] خانتان
        [few] { $size } خانات
        [many] { $size } خانة
       *[other] { $size } خانة
    }
teach_add_board = إضافة هذه اللوحة
teach_change_board = استخدام هذه اللوحة

projector_reveal = إظهار الإجابة
projector_previous = السابق

solution_outcome = الإجابة: { $outcome }
solution_value = الإجابة: { $value }
solution_side =
    { $outcome ->
       *[N] الإجابة: اللعب أولًا
        [P] الإجابة: اللعب ثانيًا
    }
solution_moves =
    { $count ->
        [zero] { $count } حركة رابحة من أصل { $moves }، مثل { $example }
        [one] حركة رابحة واحدة من أصل { $moves }، وهي { $example }
        [two] حركتان رابحتان من أصل { $moves }، مثل { $example }
        [few] { $count } حركات رابحة من أصل { $moves }، مثل { $example }
        [many] { $count } حركة رابحة من أصل { $moves }، مثل { $example }
       *[other] { $count } حركة رابحة من أصل { $moves }، مثل { $example }
    }
