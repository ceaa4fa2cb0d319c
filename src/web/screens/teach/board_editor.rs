use crate::{
    model::activity::teach::{DrawingAction, DrawingScreen, TeachAction},
    web::components::*,
};

#[component]
pub fn Drawing(Part { shown, send }: &Part<Box<DrawingScreen>, TeachAction>) -> Html {
    let on_gesture =
        use_reform(send, |gesture| TeachAction::Drawing(DrawingAction::Board(gesture)));
    let resize = |larger| send.sending(TeachAction::Drawing(DrawingAction::Resize { larger }));
    html! {
        <Dialog title={message!(teach_draw)} onclose={send.sending(Request::Close)}>
            <p>{message!(teach_draw_how)}</p>
            <div class="hero drawing"><Board shown={shown.board.clone()} {on_gesture} /></div>
            <div class="buttons drawing-bar">
                <Button label={Message::verbatim('−')} name={message!(play_fewer)} enabled={shown.can_shrink} onclick={resize(false)} />
                <p role="status">{&shown.size}</p>
                <Button label={Message::verbatim('+')} name={message!(play_more)} enabled={shown.can_grow} onclick={resize(true)} />
                <Button label={&shown.done} class="primary" onclick={send.sending(TeachAction::FinishDrawing)} />
            </div>
        </Dialog>
    }
}
