import { ComponentType } from "discord-api-types/v10";
import type { Button, Control, Field, Form, Menu, Message } from "./types.ts";

export function controlsOf(message: Message): Control[] {
  return message.components.flatMap((row) => row.components);
}

export function buttonsOf(message: Message): Button[] {
  return controlsOf(message).filter((it) => it.type === ComponentType.Button);
}

export function menusOf(message: Message): Menu[] {
  return controlsOf(message).filter((it) => it.type !== ComponentType.Button);
}

export function fieldsOf(form: Form): Field[] {
  return form.components.filter((it) => it.type === ComponentType.Label);
}
