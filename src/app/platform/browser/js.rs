//! The functions that the page gives the game. `web/src/page.js` and `web/src/worker.js` gather them.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = nightmaze)]
extern "C" {
    // In the page and in a worker. A file's text has one character for each byte.
    #[wasm_bindgen(js_name = isWorker)]
    pub fn is_worker() -> bool;
    #[wasm_bindgen(js_name = listFiles)]
    pub fn list_files(beginning: &str) -> Vec<String>;
    #[wasm_bindgen(js_name = hasFile)]
    pub fn has_file(path: &str) -> bool;
    #[wasm_bindgen(js_name = readFile)]
    pub fn read_file(path: &str) -> Option<String>;

    // In a worker.
    pub fn serve(functions: JsValue);
    pub fn job() -> Vec<u8>;
    pub fn report(bytes: Vec<u8>);
    pub fn finish(output: Vec<u8>);

    // In the page.
    /// Says whether there was room.
    #[wasm_bindgen(js_name = writeFile)]
    pub fn write_file(path: &str, text: &str) -> bool;
    #[wasm_bindgen(js_name = removeFile)]
    pub fn remove_file(path: &str);
    /// Says whether there was room.
    #[wasm_bindgen(js_name = moveFile)]
    pub fn move_file(from: &str, to: &str) -> bool;
    /// Calls `hear` with the path of each file that another tab changes.
    #[wasm_bindgen(js_name = onStored)]
    pub fn on_stored(hear: JsValue);
    #[wasm_bindgen(js_name = takeOverwritten)]
    pub fn take_overwritten(path: &str) -> bool;
    #[wasm_bindgen(js_name = warnBeforeClosing)]
    pub fn warn_before_closing(reason: &str, holds: bool);
    #[wasm_bindgen(js_name = askToPersist)]
    pub fn ask_to_persist();
    #[wasm_bindgen(js_name = forgetsOnClosing)]
    pub fn forgets_on_closing() -> bool;
    #[wasm_bindgen(js_name = isOnHomeScreen)]
    pub fn is_on_home_screen() -> bool;
    #[wasm_bindgen(js_name = keepsFiles)]
    pub fn keeps_files() -> bool;
    pub fn claim(path: &str);
    #[wasm_bindgen(js_name = isClaimed)]
    pub fn is_claimed(path: &str) -> bool;
    pub fn download(name: &str, bytes: Vec<u8>);
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file();
    #[wasm_bindgen(js_name = copyText)]
    pub fn copy_text(text: &str);
    #[wasm_bindgen(js_name = shareText)]
    pub fn share_text(text: &str);
    #[wasm_bindgen(js_name = hasShareSheet)]
    pub fn has_share_sheet() -> bool;
    #[wasm_bindgen(js_name = pastedText)]
    pub fn pasted_text() -> Option<String>;
    #[wasm_bindgen(js_name = askForPaste)]
    pub fn ask_for_paste();
    #[wasm_bindgen(js_name = fetchChineseFont)]
    pub fn fetch_chinese_font(receive: JsValue);
    #[wasm_bindgen(js_name = startJob)]
    pub fn start_job(server: usize, job: Vec<u8>, uses_files: bool, on_report: JsValue, on_end: JsValue) -> u32;
    #[wasm_bindgen(js_name = stopJob)]
    pub fn stop_job(ticket: u32);
    #[wasm_bindgen(js_name = onAlarm)]
    pub fn on_alarm(ring: JsValue);
    #[wasm_bindgen(js_name = setAlarm)]
    pub fn set_alarm(milliseconds: f64);
    #[wasm_bindgen(js_name = onWrite)]
    pub fn on_write(write: JsValue);
    #[wasm_bindgen(js_name = writeWithin)]
    pub fn write_within(milliseconds: f64);
    #[wasm_bindgen(js_name = onFile)]
    pub fn on_file(receive: JsValue);
    #[wasm_bindgen(js_name = onLink)]
    pub fn on_link(receive: JsValue);
    #[wasm_bindgen(js_name = onHandedOver)]
    pub fn on_handed_over(copied: JsValue, shared: JsValue);
    #[wasm_bindgen(js_name = onPasted)]
    pub fn on_pasted(hear: JsValue);
    #[wasm_bindgen(js_name = onBack)]
    pub fn on_back(hear: JsValue);
    #[wasm_bindgen(js_name = onGamepad)]
    pub fn on_gamepad(wake: JsValue);
    /// Calls one or the other with the id of a control that a screen reader works.
    #[wasm_bindgen(js_name = onRequest)]
    pub fn on_request(press: JsValue, focus: JsValue);
    #[wasm_bindgen(js_name = describeScreen)]
    pub fn describe_screen(json: &str);
    /// Calls `supply` with a count, for so many more samples.
    #[wasm_bindgen(js_name = onMusicNeeded)]
    pub fn on_music_needed(supply: JsValue);
    #[wasm_bindgen(js_name = playEffect)]
    pub fn play_effect(samples: Vec<f32>);
    #[wasm_bindgen(js_name = setVolumes)]
    pub fn set_volumes(music: f32, effects: f32);

    pub fn rest(depth: usize);
    /// Its width and height, in CSS pixels.
    #[wasm_bindgen(js_name = canvasSize)]
    pub fn canvas_size() -> Vec<u32>;
    pub fn languages() -> Vec<String>;
    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(tag: &str);
    #[wasm_bindgen(js_name = forgetLink)]
    pub fn forget_link();
    #[wasm_bindgen(js_name = siteAddress)]
    pub fn site_address() -> String;
    #[wasm_bindgen(js_name = isApple)]
    pub fn is_apple() -> bool;
    #[wasm_bindgen(js_name = prefersTouch)]
    pub fn prefers_touch() -> bool;
    #[wasm_bindgen(js_name = takeReloadKeys)]
    pub fn take_reload_keys(are_taken: bool);
    /// With the left, top, width and height of the field that has the keyboard, in CSS pixels.
    #[wasm_bindgen(js_name = setTextField)]
    pub fn set_text_field(bounds: Option<Vec<f32>>);
    #[wasm_bindgen(js_name = showGame)]
    pub fn show_game();
    #[wasm_bindgen(js_name = isInspected)]
    pub fn is_inspected() -> bool;
    pub fn inspect(controls: &str);
}
