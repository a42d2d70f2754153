import { test as base } from '@playwright/test';
import { AccountPage } from './pages/account-page';
import { CartPage } from './pages/cart-page';
import { CheckoutPage } from './pages/checkout-page';
import { LoginPage } from './pages/login-page';
import { ProductsPage } from './pages/products-page';

interface Pages {
  accountPage: AccountPage;
  cartPage: CartPage;
  checkoutPage: CheckoutPage;
  loginPage: LoginPage;
  productsPage: ProductsPage;
}

export const test = base.extend<Pages>({
  accountPage: ({ page }, use) => use(new AccountPage(page)),
  cartPage: ({ page }, use) => use(new CartPage(page)),
  checkoutPage: ({ page }, use) => use(new CheckoutPage(page)),
  loginPage: ({ page }, use) => use(new LoginPage(page)),
  productsPage: ({ page }, use) => use(new ProductsPage(page)),
});

export { expect } from '@playwright/test';
