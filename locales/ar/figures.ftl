graph_name = مخطط اللعبة
graph_end = لم تبق حركة
graph_prompt = اتبع الأسهم المضيئة. هل اللوحة التي على اليسار P أم N؟
graph_value_prompt = ما أصغر عدد لا تصل إليه الأسهم المضيئة؟
graph_why =
    { $outcome ->
       *[P] كل حركة تؤدي إلى N، حيث يستطيع الخصم الفوز. إذن هذا وضع P.
        [N] توجد حركة تؤدي إلى P، حيث يخسر الخصم. إذن هذا وضع N.
    }
graph_why_end =
    { $outcome ->
       *[P] لم تبق أي حركة، فقد خسر صاحب الدور. هذا وضع P.
        [N] لم تبق أي حركة، فقد لعب الخصم الحركة الأخيرة وخسر. هذا وضع N.
    }
graph_reaches = السهم المضيء يؤدي إلى لوحة قيمتها { $given }، فالعدد { $given } ليس غائبًا.

graph_position =
    { $form ->
        [nothing] لوحة بلا حركات
        [ring] حلقة طولها { $lengths }
        [row] صف طوله { $lengths }
       *[rows] صفوف أطوالها { $lengths }
    }
graph_asked = { $position } (المطلوب تصنيفه)
graph_outcome = { $position } (وضع { $outcome })
graph_value = { $position } (القيمة { $value })
graph_moves =
    { $count ->
        [0] اللوحة: { $position }.
       *[other] من { $position }، تؤدي الحركات إلى: { $targets }.
    }

boxes_prompt = جرّب كل نوع من الحركات. ما أول صندوق لا تصل إليه أي حركة؟
boxes_tried =
    { $form ->
        [nothing] انتهت اللعبة
        [row] صف { $lengths }
       *[rows] صفان { $lengths }
    }
boxes_empty = ✓
boxes_wrong = ✗
boxes_box =
    { $count ->
        [0] الصندوق { $value }: فارغ
       *[other] الصندوق { $value }: { $boards }
    }
boxes_leaves =
    { $form ->
        [nothing] هذا يترك لوحة بلا حركات، وقيمتها { $sum }.
        [row] هذا يترك صفًا طوله { $lengths } وقيمته { $sum }.
       *[rows] هذا يترك صفين طولاهما { $lengths }، وقيمتهما معًا { $sum }.
    }
boxes_cancel = هذا يترك صفين طولاهما { $lengths }. قيمتاهما { $values } تلغي إحداهما الأخرى، فيبقى 0.
boxes_to_find =
    { $count ->
        [0] وجدت كل أنواع الحركات. اختر الآن صندوقًا.
        [zero] وجدت كل أنواع الحركات. اختر الآن صندوقًا.
        [one] بقي نوع واحد من الحركات لتجده.
        [two] بقي نوعان من الحركات لتجدهما.
        [few] بقيت { $count } أنواع من الحركات لتجدها.
        [many] بقي { $count } نوعًا من الحركات لتجدها.
       *[other] بقي { $count } نوع من الحركات لتجدها.
    }
boxes_too_soon = اضغط بين قارورتين لتجرّب حركة.
boxes_worth = إذن الصف الذي طوله { $length } قيمته { $value }.
boxes_not_empty = وقعت حركة في الصندوق { $given }، فهو ليس فارغًا.
boxes_not_first = الصندوق { $given } فارغ، لكن قبله صندوقًا فارغًا أيضًا. ابدأ العد من 0.

pieces_prompt = اشطب كل التوائم. ما مجموع القطع الباقية؟
pieces_title = القطع
pieces_left = الباقي
pieces_refused = ≠{ "\u00A0" }{ $value }
pieces_none = لا شيء
pieces_row = { $letter }: صف طوله { $length }
pieces_piece =
    { $state ->
       *[whole] القطعة { $piece } في الصف { $letter }
        [crossed] القطعة { $piece } في الصف { $letter }، مشطوبة
    }
pieces_pick_twin = اضغط الآن على قطعة { $piece } أخرى.
pieces_no_twin = القطعة { $piece } هذه بلا توأم، فتبقى. ابحث عن قطعتين متساويتين.
pieces_more_twins = ما زالت هناك توائم لتشطبها.
pieces_add_up = لم تبق توائم. ما مجموع بقية القطع؟
pieces_only_left = اجمع قطع السطر الأخير فقط. وإن لم تكن فيه قطع، فالمجموع 0.

stage_row_prompt = يجب أن تزول أكبر قطعة باقية. في أي صف عليك أن تلعب؟
stage_row = الصف { $letter }
stage_row_holds = الصف { $letter } فيه القطعة { $piece }. وحركاته تصل إلى كل قيمة أصغر من قيمته، فإحداها تزيل هذه القطعة.
stage_row_lacks = ليس في الصف { $letter } قطعة { $piece }. اختر صفًا فيه هذه القطعة.
stage_target_prompt = كم يجب أن تصبح قيمة الصف المغطى ليلغي بقية الصفوف؟
stage_target_right = قيمة بقية الصفوف هي { $target }. فإذا صارت قيمة الصف { $letter } أيضًا { $target }، أُلغي كل شيء.
stage_target_wrong = القيمة { $given } لا تلغي بقية الصفوف. اختر ما يساوي الباقي منها في السطر الأخير.
# Left to right, like the rows on the board.
stage_split =
    { $left ->
        [0] { $right }
       *[other] { -ltr }{ $left },{ "\u202F" }{ $right }{ -end }
    }
stage_split_wrong = تحتاج إلى { $target }.
