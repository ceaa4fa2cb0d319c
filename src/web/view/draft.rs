//! On a crowded board a gesture is answered in two steps: a draft with the skittles and their marks,
//! and in the next frame the words and buttons.

use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Pass {
    Draft,
    Whole,
}

impl Pass {
    /// A part that a draft leaves as it was.
    pub fn later(self, draw: &dyn Fn() -> Html) -> Html {
        html! { <Later fresh={(self == Self::Whole).then(draw)} /> }
    }
}

#[derive(Properties)]
struct LaterProps {
    fresh: Option<Html>,
}

impl PartialEq for LaterProps {
    /// Comparing would cost as much as drawing.
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

struct Later(Html);

impl Component for Later {
    type Message = ();
    type Properties = LaterProps;

    fn create(context: &Context<Self>) -> Self {
        Self(context.props().fresh.clone().unwrap_or_default())
    }

    fn changed(&mut self, context: &Context<Self>, _: &LaterProps) -> bool {
        context.props().fresh.clone().map(|fresh| self.0 = fresh).is_some()
    }

    fn view(&self, _: &Context<Self>) -> Html {
        self.0.clone()
    }
}
