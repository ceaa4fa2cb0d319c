question_right = ✓ صحيح.
question_wrong = ✗ ليس تمامًا.
question_unknown = ؟
question_next = التالي
question_back = الخطوة السابقة
question_another = إليك سؤالًا آخر.
question_take_back = تراجع عن الحركة
question_put_back = أعد القوارير
question_crib = قيم الصفوف
question_crib_entry = الصف الذي طوله { $length } قيمته { $value }
trying_invitation = يمكنك هنا تجربة حركات اللاعبَين كليهما.
trying_turn =
    { $player ->
       *[first] العب الآن عن اللاعب الأول من جديد.
        [second] العب الآن عن اللاعب الثاني.
    }
trying_winner =
    { $player ->
       *[first] هكذا يفوز اللاعب الأول.
        [second] هكذا يفوز اللاعب الثاني.
    }

outcome_prompt = هل هذا وضع P أم وضع N؟
outcome_plain_prompt = الدور دورك. هل تفوز أم تخسر؟
outcome_key = وضع { $outcome }.
outcome_on_paper = وضع P أم N؟ ______
outcome_choice =
    { $outcome ->
       *[P] وضع P: صاحب الدور يخسر
        [N] وضع N: صاحب الدور يفوز
    }
outcome_plain_choice =
    { $outcome ->
       *[P] أخسر
        [N] أفوز
    }

value_prompt = ما قيمة هذه اللوحة؟
value_it_is = قيمتها { $value }.
value_key = القيمة { $value }.
value_on_paper = قيمة غروندي؟ ______
value_pieces_left = مجموع القطع التي بلا توأم هو { $value }.
value_ordinary_adding = هذا جمع عادي. أما هنا فالقطعتان المتساويتان تلغي إحداهما الأخرى.
value_break_up = فكّك القيم إلى قطع.
value_broken_up = { -ltr }{ $value } = { $pieces }{ -end }.
value_cross_out = اشطب التوائم، واجمع القطع الباقية.
value_smaller_is_missing = لا حركة تترك لوحة قيمتها { $given }، لكن هناك عددًا أصغر غائبًا أيضًا. ابدأ العد من 0.
value_is_an_option =
    { $form ->
        [nothing] إسقاط { $places } يترك لوحة بلا حركات، وقيمتها { $given }.
        [row] إسقاط { $places } يترك صفًا طوله { $lengths } وقيمته { $given }.
       *[rows] إسقاط { $places } يترك صفوفًا أطوالها { $lengths }، وقيمتها معًا { $given }.
    }
value_never_the_same = قيمة اللوحة لا تساوي أبدًا قيمة لوحة تنتج عنها بحركة واحدة.

move_prompt = أوجد حركة رابحة، والعبها.
move_on_paper = العب حركة رابحة بالشطب.
move_key =
    { $count ->
        [1] الحركة الرابحة الوحيدة هي { $moves }.
       *[other] الحركات الرابحة هي { $moves }.
    }

side_prompt = هل تلعب أولًا أم ثانيًا؟ اختر، ثم أثبت صحة اختيارك بالفوز.
side_for_a_class = هل تفضّل أن تلعب أولًا أم ثانيًا؟
side_on_paper = تلعب أولًا أم ثانيًا؟ ______
side_choice =
    { $side ->
       *[first] ألعب أولًا
        [second] ألعب ثانيًا
    }
side_go =
    { $side ->
       *[first] العب أولًا.
        [second] العب ثانيًا.
    }
side_prove_it =
    { $side ->
       *[first] اخترت أن تلعب أولًا. أثبت الآن صحة اختيارك بالفوز.
        [second] اخترت أن تلعب ثانيًا. أثبت الآن صحة اختيارك بالفوز.
    }
side_key =
    { $side ->
       *[first] أولًا.
        [second] ثانيًا.
    }

win_prompt = اهزم الحاسوب المثالي.
win_for_a_class = يستطيع اللاعب الأول أن يفوز. بيّن كيف.
win_on_paper = أنت تبدأ، ويمكنك الفوز. اشطب قوارير حركتك الأولى.
win_thrown_away = هذه الحركة أتاحت للحاسوب ردًا رابحًا.
win_won = لقد هزمت الحاسوب المثالي.

count_prompt = كم حركة مختلفة هنا؟
count_more = الحركات أكثر، وهي مضاءة هنا. تذكّر أن الخانة { $last } تجاور الخانة 1.
count_fewer = الحركات أقل، وهي مضاءة هنا. القارورتان اللتان بينهما خانة فارغة ليستا متجاورتين.
count_listed = الحركات هي { $moves }.

explain_leaves =
    { $form ->
        [nothing] إسقاط { $places } لا يترك للخصم أي حركة.
        [nothing-misere] إسقاط { $places } لا يترك للخصم أي حركة، فيفوز الخصم.
        [row] إسقاط { $places } يترك صفًا طوله { $lengths }.
       *[rows] إسقاط { $places } يترك صفوفًا أطوالها { $lengths }.
        [row-trap] إسقاط { $places } يترك صفًا طوله { $lengths }، يخسر فيه الخصم مهما فعل.
        [rows-trap] إسقاط { $places } يترك صفوفًا أطوالها { $lengths }، يخسر فيها الخصم مهما فعل.
        [row-P] إسقاط { $places } يترك صفًا طوله { $lengths }، وهذا وضع P.
        [rows-P] إسقاط { $places } يترك صفوفًا أطوالها { $lengths }، وهذا وضع P.
        [row-N] إسقاط { $places } يترك صفًا طوله { $lengths }، وهذا وضع N.
        [rows-N] إسقاط { $places } يترك صفوفًا أطوالها { $lengths }، وهذا وضع N.
        [row-worth] إسقاط { $places } يترك صفًا طوله { $lengths } وقيمته { $sum }.
        [rows-worth] إسقاط { $places } يترك صفوفًا أطوالها { $lengths }، وقيمتها معًا { $sum }.
    }
explain_winning_move =
    { $form ->
        [nothing] إسقاط { $places } حركة رابحة: فهي لا تترك للخصم أي حركة.
        [row-trap] إسقاط { $places } حركة رابحة: فهي تترك صفًا طوله { $lengths }، يخسر فيه الخصم مهما فعل.
       *[rows-trap] إسقاط { $places } حركة رابحة: فهي تترك صفوفًا أطوالها { $lengths }، يخسر فيها الخصم مهما فعل.
        [row-P] إسقاط { $places } حركة رابحة: فهي تترك صفًا طوله { $lengths }، وهذا وضع P.
        [rows-P] إسقاط { $places } حركة رابحة: فهي تترك صفوفًا أطوالها { $lengths }، وهذا وضع P.
        [row-worth] إسقاط { $places } حركة رابحة: فهي تترك صفًا طوله { $lengths } وقيمته { $sum }.
        [rows-worth] إسقاط { $places } حركة رابحة: فهي تترك صفوفًا أطوالها { $lengths }، وقيمتها معًا { $sum }.
    }
explain_every_move =
    { $form ->
        [nothing-misere] كل حركة تترك الخصم بلا حركة، فيفوز الخصم.
        [row-N] كل حركة تترك صفًا طوله { $lengths }، وهذا وضع N.
       *[rows-N] كل حركة تترك صفوفًا أطوالها { $lengths }، وهذا وضع N.
        [row-worth] كل حركة تترك صفًا طوله { $lengths } وقيمته { $sum }. وهي ليست 0، فيستطيع الخصم الفوز.
        [rows-worth] كل حركة تترك صفوفًا أطوالها { $lengths }، وقيمتها معًا { $sum }. وهي ليست 0، فيستطيع الخصم الفوز.
    }
explain_worth_zero =
    { $form ->
        [row] هذا صف طوله { $lengths } وقيمته { $sum }.
       *[rows] هذه صفوف أطوالها { $lengths }، وقيمتها معًا { $sum }.
    }
explain_worth_more =
    { $form ->
        [row] هذا صف طوله { $lengths } وقيمته { $sum }، أي ليست 0.
       *[rows] هذه صفوف أطوالها { $lengths }، وقيمتها معًا { $sum }، أي ليست 0.
    }
explain_reply = عندها يستطيع الخصم الفوز بإسقاط { $places }.
explain_some_reply = عندها يستطيع الخصم الفوز.
explain_no_move = لا توجد أي حركة ممكنة.
explain_all_alike = كل الحركات هنا متماثلة.
explain_refuted = إن أسقطت { $places }، فاز الخصم بإسقاط { $reply }.
explain_others_alike = بقية الحركات مثل هذه.
explain_no_other = لا توجد حركة أخرى.
explain_every_move_loses = كل حركة تتيح للخصم الفوز. إليك مثالًا.
explain_so_the_mover =
    { $outcome ->
       *[P] إذن صاحب الدور يخسر.
        [N] إذن صاحب الدور يفوز.
    }
explain_so_it_is =
    { $outcome ->
       *[P] إذن هذا وضع P.
        [N] إذن هذا وضع N.
    }
