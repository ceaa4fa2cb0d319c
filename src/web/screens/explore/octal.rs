//! The Grundy values of any octal or subtraction game.

use yew::prelude::*;

use crate::{
    engine::{Nimber, Outcome},
    model::{
        activity::explore::{ExploreAction, OctalResult, OctalScreen},
        settings::Setting,
        text::{Message, message},
    },
    web::components::{Card, Copyable, Field, Part, PlotFigure, Sends},
};

#[component]
pub fn Octal(Part { shown, send }: &Part<OctalScreen, ExploreAction>) -> Html {
    let OctalScreen { code, count, rules, verdict, result } = shown.clone();
    let (first_values, details) = match result {
        OctalResult::Pending(progress) => (None, html! { <p class="note">{progress}</p> }),
        OctalResult::Found { first_values, plot, zeros_title, zeros, values } => {
            let details = html! {
                <>
                    <PlotFigure plot={*plot} />
                    <h3 class="card-title">{zeros_title}</h3>
                    <Copyable name={message!(octal_zeros)} button={message!(octal_copy_zeros)} value={zeros} />
                    <h3 class="card-title">{message!(octal_all_title)}</h3>
                    <Copyable name={message!(octal_all)} button={message!(octal_copy_all)} value={values} />
                </>
            };
            (Some(first_values), details)
        }
    };
    html! {
        <div class="values octal">
            <Card title={message!(octal_title)}>
                <p>{message!(octal_how)}</p>
                <div class="form">
                    <Field label={message!(octal_code)} value={code} onchange={send.typing(Setting::Code)} />
                    <Field label={message!(octal_count)} value={count} onchange={send.typing(Setting::Count)} />
                </div>
                <div role="status"><p class="verdict">{verdict}</p></div>
                <ul class="octal-rules">for rule in rules { <li>{rule}</li> }</ul>
                if let Some(values) = first_values { <FirstValues {values} /> }
            </Card>
            <Card title={message!(octal_values_title)}>
                {details}
            </Card>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct FirstValuesProps {
    pub values: Vec<(Nimber, Outcome)>,
}

#[component]
pub fn FirstValues(FirstValuesProps { values }: &FirstValuesProps) -> Html {
    html! {
        <ol class="grid first-values">
            for (n, (value, outcome)) in values.iter().enumerate() {
                <li key={n} class={outcome.letter()}><small>{n}</small><b>{Message::verbatim(value)}</b></li>
            }
        </ol>
    }
}
