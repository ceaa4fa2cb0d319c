puzzle_chapter =
    { $chapter ->
       *[one-row] صف واحد
        [copying] المقلِّد
        [idle-rows] صفوف لا تؤثر
        [cancelling] صفوف يلغي بعضها بعضًا
        [three-rows] ثلاثة صفوف
        [ring] من يبدأ في الحلقة؟
        [long-boards] لوحات طويلة
        [other-games] قواعد جديدة
    }
puzzle_chapter_heading = { $number } · { $title }
puzzle_chapter_stars = ★ { $earned } من { $most }
puzzle_today = لغز اليوم
puzzle_play_today = العبه
puzzle_go_on =
    { $number ->
        [1] ابدأ باللغز 1
       *[other] انتقل إلى اللغز { $number }
    }
puzzle_listed =
    { $stars ->
        [0] اللغز { $number }
        [zero] اللغز { $number }
        [one] اللغز { $number }: نجمة واحدة
        [two] اللغز { $number }: نجمتان
        [few] اللغز { $number }: { $stars } نجوم
        [many] اللغز { $number }: { $stars } نجمة
       *[other] اللغز { $number }: { $stars } نجمة
    }
puzzle_stars =
    { $stars ->
        [1] ★☆☆
        [2] ★★☆
       *[3] ★★★
    }

puzzle_title = اللغز { $number } · { $chapter }
puzzle_day_title = لغز يوم { $date }
puzzle_task = أوجد الطريقة لتكون الحركة الأخيرة لك.
puzzle_choose_side = طرف واحد فقط يستطيع الفوز في هذه الحلقة. اختره، ثم حقّق الفوز.
puzzle_who_starts = من يبدأ؟
puzzle_theme =
    { $chapter ->
       *[one-row] القوارير المتجاورة تكوّن صفًا.
        [copying] مع صفين متساويين، يمكنك التقليد.
        [idle-rows] بعض الصفوف لا يغيّر شيئًا، مثل صف طوله 5.
        [cancelling] قد يلغي صف صفًا مختلفًا عنه، مثل 2 و3.
        [three-rows] ثلاثة صفوف قد يلغي بعضها بعضًا، مثل 2 و4 و6.
        [ring] الحركة الأولى تترك صفًا واحدًا.
        [long-boards] قسّمها إلى صفوف تعرفها.
    }
puzzle_hopeless = لا سبيل إلى الفوز
puzzle_wrong_side = الطرف الآخر يفوز في هذه الحلقة. ارجع واختر من جديد.
puzzle_lost =
    { $reason ->
        [nothing] حركتك أتاحت للحاسوب أن يلعب الحركة الأخيرة.
        [copy] إحدى حركاتك أتاحت للحاسوب أن يترك صفوفًا متساوية ويقلّدك.
        [two-moves] إحدى حركاتك أتاحت للحاسوب أن يترك صفًا ينتهي بحركتين: حركتك ثم حركته.
        [one-each] إحدى حركاتك أتاحت للحاسوب أن يترك حركة لك وحركة له.
        [cancel] إحدى حركاتك أتاحت للحاسوب أن يترك صفوفًا يلغي بعضها بعضًا.
       *[other] إحدى حركاتك جعلت للحاسوب ردًا على كل شيء.
    }
puzzle_go_back = ارجع وحاول مجددًا
puzzle_all = كل الألغاز
puzzle_start_over = ابدأ من جديد
puzzle_replay = إعادة اللعب
puzzle_next = اللغز التالي
puzzle_earned =
    { $stars ->
        [1] نجمة واحدة: فوز بالتلميحات
        [2] نجمتان: فوز بعد إعادة المحاولة
       *[3] ثلاث نجوم: من أول محاولة وبلا تلميحات
    }
puzzle_earned_again = ثلاث نجوم: بلا تلميحات ولا أخطاء هذه المرة
puzzle_kept = تحتفظ بنجوم فوزك السابق
puzzle_result = كايلز داوسون { $date } { $stars }
puzzle_result_name = نتيجتك
puzzle_copy_result = نسخ النتيجة

moral =
    { $reason ->
        [nothing] حركتك لم تترك للحاسوب شيئًا يسقطه.
        [copy] حركتك الأولى تركت صفين متساويين، فأمكنك التقليد.
        [two-moves] حركتك الأولى تركت صفًا طوله { $lengths }، ينتهي دائمًا بحركتين: حركة الخصم ثم حركتك.
        [idle] حركتك الأولى تركت صفًا طوله { $lengths }، لكل حركة فيه رد.
        [one-each] حركتك الأولى تركت صفين طولاهما { $lengths }: حركة للخصم وحركة لك.
        [cancel] حركتك الأولى تركت صفين طولاهما { $lengths }، يلغي أحدهما الآخر كأنهما متساويان.
        [several] حركتك الأولى تركت صفوفًا أطوالها { $lengths }، يلغي بعضها بعضًا حين تجتمع كلها.
        [pairs] حركتك الأولى تركت صفوفًا أطوالها { $lengths }: لكل منها توأم، فأمكنك التقليد.
        [pairs-and-two-moves] حركتك الأولى تركت صفوفًا أطوالها { $lengths }: كل صف ليس له توأم للتقليد ينتهي بحركتين بالضبط.
       *[mixed] حركتك الأولى تركت صفوفًا أطوالها { $lengths }، لكل حركة فيها رد.
    }
moral_second = من يبدأ في حلقة طولها { $size } يمكن هزيمته، لذلك تركت الحاسوب يبدأ.
moral_misere =
    { $form ->
        [row] حركتك الأولى تركت صفًا طوله { $lengths }، وبعدها أمكنك إجبار الحاسوب على الحركة الأخيرة.
       *[rows] حركتك الأولى تركت صفوفًا أطوالها { $lengths }، وبعدها أمكنك إجبار الحاسوب على الحركة الأخيرة.
    }
