//! What the game and the page around it tell each other.

use std::sync::mpsc::{Receiver, channel};

use bevy::platform::cell::SyncCell;
use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Action, NodeId};
use bevy_egui::{EguiContext, EguiFullOutput};
use wasm_bindgen::prelude::*;

use super::js;
use crate::app::platform::arrival::Arrival;
use crate::app::platform::waker::Waker;
use crate::app::schedule::FrameSet;
use crate::app::states::{PlayMode, Screen};
use crate::text::Language;

pub fn plugin(app: &mut App) {
    let (sender, arrivals) = channel();
    let receiver = |arrival: fn(String) -> Arrival| {
        let (sender, waker) = (sender.clone(), app.world().resource::<Waker>().clone());
        let receive = move |text: Option<String>| {
            let _ = sender.send(arrival(text.unwrap_or_default()));
            waker.wake();
        };
        Closure::<dyn Fn(Option<String>)>::new(receive).into_js_value()
    };
    js::on_file(receiver(|path| Arrival::File(path.into())));
    js::on_link(receiver(Arrival::Link));
    js::on_back(receiver(|_| Arrival::Back));
    js::on_pasted(receiver(|_| Arrival::Pasted));
    js::on_handed_over(receiver(Arrival::Copied), receiver(Arrival::Shared));
    js::on_request(receiver(|id| request(&id, Action::Click)), receiver(|id| request(&id, Action::Focus)));
    let waker = app.world().resource::<Waker>().clone();
    js::on_gamepad(Closure::<dyn Fn()>::new(move || waker.wake()).into_js_value());
    app.insert_resource(Inbox(SyncCell::new(arrivals))).add_systems(First, receive);
    app.add_systems(Last, js::show_game.run_if(run_once)).add_systems(OnEnter(PlayMode::Won), js::ask_to_persist);
    // A reload should go back to the linked level only while that is being played.
    for entered in [Screen::Menu, Screen::Editor] {
        app.add_systems(OnTransition { exited: Screen::Play, entered }, js::forget_link);
    }
    app.add_systems(
        Update,
        (
            take_reload_keys.run_if(state_changed::<Screen>),
            tell_language,
            place_text_field,
            show_to_tests.run_if(js::is_inspected),
        )
            .in_set(FrameSet::Draw),
    );
}

fn request(id: &str, action: Action) -> Arrival {
    Arrival::Request(NodeId(id.parse().unwrap_or_default()), action)
}

#[derive(Resource)]
struct Inbox(SyncCell<Receiver<Arrival>>);

fn receive(mut inbox: ResMut<Inbox>, mut arrivals: MessageWriter<Arrival>) {
    arrivals.write_batch(inbox.0.get().try_iter());
}

/// F5 and Ctrl+R are shortcuts of the editor and its playtest.
fn take_reload_keys(screen: Res<State<Screen>>) {
    js::take_reload_keys(matches!(screen.get(), Screen::Editor | Screen::Play));
}

fn tell_language(mut told: Local<Option<Language>>) {
    let language = Language::current();
    if told.replace(language) != Some(language) {
        js::set_language(language.tag());
    }
}

/// Only a field of the page's own brings up a keyboard on the screen, or an input method.
fn place_text_field(egui: Single<(&mut EguiContext, &EguiFullOutput)>) {
    let (mut context, output) = egui.into_inner();
    let field = output.0.as_ref().and_then(|output| output.platform_output.ime.as_ref());
    let rect = field.map(|field| field.rect * context.get_mut().zoom_factor());
    js::set_text_field(rect.map(|rect| vec![rect.left(), rect.top(), rect.width(), rect.height()]));
}

/// Tells the page's tests what is on the screen, and where.
fn show_to_tests(egui: Single<(&mut EguiContext, &EguiFullOutput)>) {
    let (mut context, output) = egui.into_inner();
    let zoom = f64::from(context.get_mut().zoom_factor());
    let updates = output.0.iter().filter_map(|output| output.platform_output.accesskit_update.as_ref());
    let controls: Vec<_> = updates
        .flat_map(|update| &update.nodes)
        .filter_map(|(_, node)| {
            let bounds = node.bounds()?;
            Some(serde_json::json!({
                "role": format!("{:?}", node.role()),
                "label": node.label().or(node.value()).unwrap_or_default(),
                "x": bounds.x0 * zoom,
                "y": bounds.y0 * zoom,
                "width": bounds.width() * zoom,
                "height": bounds.height() * zoom,
            }))
        })
        .collect();
    js::inspect(&serde_json::Value::from(controls).to_string());
}
