use crate::{AppError, Event};
use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};
use ts_rs::{Config, TS, TypeVisitor};

/// The text of `ui/src/generated/api.ts`.
pub fn typescript() -> String {
    let mut module = Module {
        config: Config::new().with_large_int("number"),
        visited: HashSet::new(),
        declarations: BTreeMap::new(),
        calls: String::new(),
    };
    super::declare_calls(&mut module);
    module.visit::<Event>();
    module.visit::<AppError>();
    module.visit::<hopstone_lan::ClientMessage>();
    module.visit::<hopstone_lan::HostMessage>();
    format!(
        "// Generated from the Rust types by scripts/generate-types. Do not edit.\n\n\
         export interface Calls {{\n{}}}\n{}",
        module.calls,
        String::from_iter(module.declarations.into_values()),
    )
}

pub(super) struct Module {
    config: Config,
    visited: HashSet<TypeId>,
    declarations: BTreeMap<String, String>,
    calls: String,
}

impl Module {
    pub fn add_call<Params: TS + 'static, Answer: TS + 'static>(&mut self, name: &str) {
        self.visit::<Params>();
        self.visit::<Answer>();
        let (params, result) = (Params::name(&self.config), Answer::name(&self.config));
        self.calls += &format!("  \"{name}\": {{ params: {params}; result: {result} }};\n");
    }
}

impl TypeVisitor for Module {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if !self.visited.insert(TypeId::of::<T>()) {
            return;
        }
        // Built-in types have no output path, and need no declaration.
        if T::output_path().is_some() {
            let text =
                format!("\n{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
            let text = text.replace(" \n", "\n");
            let name = T::ident(&self.config);
            let earlier = self.declarations.insert(name.clone(), text.clone());
            assert!(earlier.is_none_or(|earlier| earlier == text), "two types are called {name}");
        }
        T::visit_dependencies(self);
        T::visit_generics(self);
    }
}
