play_new_game = لعبة جديدة
play_undo = تراجع
# Programs use إعادة for Redo, so Restart must not.
play_redo = إعادة الحركة
play_restart = من البداية
play_computer_starts = دع الحاسوب يبدأ
play_size = عدد الخانات
play_fewer = خانات أقل
play_more = خانات أكثر
play_choose_board = اختر لوحة لتبدأ
play_send_move = أرسل هذه الحركة
play_same_board = اللوحة نفسها
play_full_circle = دائرة كاملة
play_fresh_deal = توزيعة جديدة
play_deal_again = توزيعة أخرى
play_analysis = تحليل
play_skittles =
    { $size ->
        [zero] قارورة
        [one] قارورة
        [two] قارورتان
        [few] قوارير
        [many] قارورة
       *[other] قارورة
    }
play_places =
    { $size ->
        [zero] خانة
        [one] خانة
        [two] خانتان
        [few] خانات
        [many] خانة
       *[other] خانة
    }
play_moves = قائمة الحركات
play_listed_move =
    { $player ->
       *[you] أنت: { $notation }
        [computer] الحاسوب: { $notation }
        [first] اللاعب 1: { $notation }
        [second] اللاعب 2: { $notation }
    }
rings_caption = من يبدأ يمكنه الفوز في كل حلقة من هذه.
rings_name = الحلقات التي فزت بها: { $won }. الدور الآن على حلقة طولها { $size }.

set_up = تجهيز لوحة
set_up_headline = التجهيز
set_up_how = اضغط على خانة لتضع قارورتها أو تزيلها، أو اكتب لوحة مثل { -ltr }rows-6-4-9{ -end }.
set_up_notation = اللوحة
set_up_done = العب من هنا

hint_title = تلميح
hint_hopeless = لا توجد حركة رابحة الآن.
hint_ring = يمكنك الفوز. الحلقة متماثلة من كل الجهات، فابدأ من أي مكان.
hint_ring_how_many = يمكنك الفوز. لا يهم من أين تبدأ في الحلقة، بل يهم كم قارورة تُسقط.
hint_row = يمكنك الفوز بحركة في الصف المضيء.
hint_can_win = يمكنك الفوز.
hint_clear = هل يمكنك إنهاء هذا الصف بحركة واحدة؟
hint_aim =
    { $reason ->
        [nothing] هل يمكنك ألا تترك أي حركة؟
        [copy] هل يمكنك ترك صفوف متساوية لتقلّد خصمك؟
        [two-moves] هل يمكنك ترك صف ينتهي دائمًا بحركتين؟
        [idle] هل يمكنك ترك صف طويل، لكل حركة فيه رد؟
        [one-each] هل يمكنك ترك صفين ينتهي كل منهما بحركة واحدة؟
        [cancel] هل يمكنك ترك صفين يلغي أحدهما الآخر؟
       *[several] هل يمكنك ترك ثلاثة صفوف أو أكثر يلغي بعضها بعضًا؟
    }
hint_move = أسقِط { $places }.
hint_sum = مجموع نيم يساوي { $sum }.
hint_numbers = الأعداد

idea_group =
    { $reason ->
        [copy] الصفان اللذان عليهما الحرف { $letter } متساويان: كل حركة في أحدهما يمكن تقليدها في الآخر.
        [two-moves] الصف { $letter } ينتهي دائمًا بحركتين، واحدة لكل لاعب.
        [idle] لكل حركة في الصف { $letter } رد في الصف نفسه.
        [one-each] كل صف عليه الحرف { $letter } ينتهي بحركة واحدة.
        [cancel] الصفان اللذان عليهما { $letter } يلغي أحدهما الآخر، كأنهما متساويان.
       *[several] الصفوف التي عليها الحرف { $letter } يلغي بعضها بعضًا حين تجتمع كلها.
    }
idea_many = لكل حركة في أي صف رد في صف عليه الحرف نفسه.
idea_spoilt =
    { $form ->
        [copy] كان الصفان اللذان عليهما الحرف { $letter } متساويين قبل حركته، فيمكنك تقليدها.
        [row] يمكنك الرد على حركته في ما بقي من الصف { $letter }.
       *[rows] كانت الصفوف التي عليها الحرف { $letter } يلغي بعضها بعضًا قبل حركته. يمكنك إعادتها إلى ذلك.
    }

why_title = لماذا؟
why_no_way = لديه رد على كل حركاتك.
why_missed = لقد أخطأ. يمكنك الفوز الآن!
why_was_stuck = لم تترك له حركة جيدة، فما زال بإمكانك الفوز.
why_found_p = وجد حركة تترك لك وضع P.
why_missed_p = كان يستطيع أن يترك لك وضع P، لكنه أخطأ. يمكنك الفوز الآن.
why_was_left_p = تركت له وضع P، فكل حركاته خاسرة. سيخسر الحاسوب إن أحسنت اللعب.
why_moves_alike = كل الحركات في الحلقة المتصلة متماثلة.
why_places_alike = كل الخانات في الحلقة المتصلة متماثلة.
why_rows_were_worth =
    { $count ->
        [1] قيمة الصف كانت { $values }.
       *[other] قيم الصفوف كانت { $values }.
    }
why_sum_was = كان عدد الصفوف { $count }، ومجموع نيم لها { $sum }.
why_in_row =
    { $form ->
        [nothing] أسقط صفًا كاملًا طوله { $length }، فصار مجموع نيم { $sum }.
        [row] قصّر صفًا طوله { $length } إلى { $lengths }، فصارت قيمته { $values } ومجموع نيم { $sum }.
       *[rows] قسم صفًا طوله { $length } إلى { $lengths }، وقيمتاهما { $values }، فصار مجموع نيم { $sum }.
    }
why_in_ring =
    { $form ->
        [nothing] أسقط الحلقة كلها، فصار مجموع نيم { $sum }.
       *[row] ترك صفًا طوله { $lengths } وقيمته { $values }، فصار مجموع نيم { $sum }.
    }
why_mistake = كان ذلك خطأ: فقد كان يستطيع أن يترك 0. يمكنك الفوز الآن.
why_lost = سيخسر الحاسوب إن أحسنت اللعب: لم تكن لديه حركة تترك 0.
why_hardest = اختار حركة تجعل طريقك إلى الفوز أصعب ما يمكن.

result_title = النتيجة
result_beat =
    { $opponent ->
       *[perfect] هزمت حاسوبًا لا يخطئ أبدًا.
        [medium] هزمت الخصم المتوسط.
        [easy] هزمت الخصم السهل.
    }
result_next_ring = جرّب الآن حلقة طولها { $size }
result_retry = أعد المحاولة من الحركة الخاسرة
result_swap_friends = تبادل الأدوار: اللوحة نفسها
result_swap_to_computer = تبادل الأدوار: يبدأ الحاسوب
result_swap_to_you = تبادل الأدوار: تبدأ أنت
result_puzzles = جرّب الألغاز
result_chapter = ألغاز: { $title }
result_lesson = درس: { $title }
result_harder =
    { $opponent ->
       *[perfect] جرّب خصمًا أصعب: المثالي
        [medium] جرّب خصمًا أصعب: المتوسط
    }
result_easier =
    { $opponent ->
       *[medium] جرّب خصمًا أسهل: المتوسط
        [easy] جرّب خصمًا أسهل: السهل
    }
tally_opponent_changed = تغيّر الخصم أثناء اللعبة.
tally_undos = مرات التراجع: { $undos }.
tally_hints = التلميحات: { $hints }.
tally_analysed = استُخدم التحليل أو زر «لماذا؟».
tally_unaided = بلا تلميحات وبلا تراجع!

review_title = من كان يستطيع الفوز بعد كل حركة
review_headline =
    { $number ->
        [0] البداية
       *[other] الحركة { $number }
    }
review_moment =
    { $when }
    { $leader }
review_start = البداية
review_slip = { $number } ✗
review_leader =
    { $player ->
       *[you] أنت
        [computer] حاسوب
        [first] لاعب 1
        [second] لاعب 2
    }
review_at_start =
    { $player ->
       *[you] في البداية، كان بإمكانك الفوز.
        [computer] في البداية، كان بإمكان الحاسوب الفوز.
        [first] في البداية، كان بإمكان اللاعب 1 الفوز.
        [second] في البداية، كان بإمكان اللاعب 2 الفوز.
    }
review_after_move =
    { $player ->
       *[you] بعد الحركة { $number }، كان بإمكانك الفوز.
        [computer] بعد الحركة { $number }، كان بإمكان الحاسوب الفوز.
        [first] بعد الحركة { $number }، كان بإمكان اللاعب 1 الفوز.
        [second] بعد الحركة { $number }، كان بإمكان اللاعب 2 الفوز.
    }
review_thrown_away = تلك الحركة أضاعت الفوز.
review_you_slipped = عند ✗ ضاع منك الفوز.
review_a_player_slipped = عند ✗ ضاع الفوز من أحد اللاعبَين.

retry_title = أعد المحاولة
retry_progress = { $number } من { $length }
retry_say =
    { $player ->
       *[you] في الحركة { $number } أسقطت { $places }، فضاع منك الفوز.
        [first] في الحركة { $number }، اللاعب 1 أسقط { $places } فضاع منه الفوز.
        [second] في الحركة { $number }، اللاعب 2 أسقط { $places } فضاع منه الفوز.
    }
retry_task = أوجد حركة تحافظ على الفوز.
retry_play_on = تابع اللعب من هنا
retry_leave = العودة إلى اللعبة

replay_counter =
    { $number ->
        [0] البداية
       *[other] الحركة { $number } من { $length }
    }
replay_back = الحركة السابقة
replay_forward = الحركة التالية
replay_play_on = العب من هنا
replay_return = العودة إلى العرض
replay_first_to_move = الدور للاعب الأول.
replay_took =
    { $player ->
       *[first] يُسقط اللاعب الأول { $places }.
        [second] يُسقط اللاعب الثاني { $places }.
    }
replay_won =
    { $player ->
       *[first] لم تبقَ حركة، فيفوز اللاعب الأول.
        [second] لم تبقَ حركة، فيفوز اللاعب الثاني.
    }
