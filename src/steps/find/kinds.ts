// The roles and the markup that each kind of element may have.
import { type Kind } from '../operation.ts';

export const FIELDS = ['textbox', 'searchbox', 'combobox', 'spinbutton'];
export const CLICKABLE = ['button', 'link', 'tab', 'menuitem', 'option', 'checkbox', 'radio', 'switch'];
export const ROLES: Partial<Record<Kind, string[]>> = {
  button: ['button'],
  link: ['link'],
  field: FIELDS,
  checkbox: ['checkbox', 'switch'],
  radio: ['radio'],
  dropdown: ['combobox', 'listbox'],
  option: ['option', 'radio', 'checkbox', 'menuitem'],
  tab: ['tab'],
  'menu item': ['menuitem'],
  heading: ['heading'],
  image: ['img'],
  navigation: ['navigation'],
  header: ['banner'],
  footer: ['contentinfo'],
  sidebar: ['complementary'],
  main: ['main'],
  dialog: ['dialog', 'alertdialog'],
  menu: ['menu'],
  form: ['form', 'search'],
  section: ['region', 'group', 'tabpanel', 'form', 'table', 'list', 'dialog', 'navigation', 'complementary'],
  table: ['table', 'grid'],
  list: ['list', 'listbox'],
  cell: ['cell', 'gridcell'],
  item: ['listitem'],
  card: ['article'],
};

/** What passes for that kind on a page with little markup for roles. */
export const MARKUP: Partial<Record<Kind, string>> = {
  header: 'header',
  footer: 'footer',
  sidebar: '#sidebar, .sidebar',
  dialog: '.modal',
  menu: 'nav',
  form: 'form',
  card: '.card',
};
