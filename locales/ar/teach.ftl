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
teach_offer =
    { $count ->
        [zero] { $title } (بلا أسئلة)
        [one] { $title } (سؤال واحد)
        [two] { $title } (سؤالان)
        [few] { $title } ({ $count } أسئلة)
        [many] { $title } ({ $count } سؤالًا)
       *[other] { $title } ({ $count } سؤال)
    }
teach_practice_sheet = أوراق عمل عشوائية
teach_embed_board = تضمين لوحة
teach_blank_chart = جدول فارغ
teach_marks_note = هناك تُصحَّح الرموز والروابط التي يرسلها التلاميذ، وتُرتَّب حسب الواجب والصف.
teach_marks_open = فتح سجل الدرجات
teach_marks_latest = الأحدث: { $title }. التسليمات: { $count }.
teach_lessons = تقديم درس
teach_lesson =
    { $name ->
        [nim-sum] اهزم الحاسوب: mex ومجموع نيم
       *[p-and-n] من يفوز؟ أوضاع P وN
    }
teach_lesson_note =
    { $name ->
        [nim-sum] { $minutes } دقيقة · من عمر { $age } · بعد الدرس الأول
       *[p-and-n] { $minutes } دقيقة · من عمر { $age } · شرائح وملاحظات وأوراق للطباعة
    }
teach_slides = فتح الشرائح
teach_pack = أوراق للطباعة
teach_open_lesson = فتح الدرس
teach_no_slides = الشرائح تأتي مع الموقع الكامل، لا مع هذا الملف.
teach_homework = تكليف بواجب
teach_make_own = إنشاء واجب خاص
teach_go_on = واجبك الخاص
teach_task_note =
    { $count ->
        [zero] بلا أسئلة · الدقائق: { $minutes } · من عمر { $age }
        [one] سؤال واحد · الدقائق: { $minutes } · من عمر { $age }
        [two] سؤالان · الدقائق: { $minutes } · من عمر { $age }
        [few] { $count } أسئلة · الدقائق: { $minutes } · من عمر { $age }
        [many] { $count } سؤالًا · الدقائق: { $minutes } · من عمر { $age }
       *[other] { $count } سؤال · الدقائق: { $minutes } · من عمر { $age }
    }
teach_back = ‹ كل الخيارات
teach_class_if_wanted = الصف (اختياري)، مثل 7ب
teach_questions = الأسئلة
teach_change = تعديل
teach_how_it_returns = لا يحتاج التلاميذ إلى حساب. يحصل كل تلميذ في النهاية على رمز يرسله إليك، ويصحّحه سجل الدرجات.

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
projector_clicker = جهاز التحكم يقلّب الأسئلة، وزر تعتيم الشاشة فيه يُظهر الإجابة.
projector_hardest = { $place } من { $length } · السؤال { $number } · الصحيح { $percent }٪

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
